#include "support/process.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

using namespace foray::test;
using nlohmann::json;

namespace {

namespace fs = std::filesystem;

Finished check_shipped(const std::string& name, const std::vector<std::string>& more) {
    std::vector<std::string> command{"foray", "check", name, "--samples", "40", "--time-limit", "100"};
    command.insert(command.end(), more.begin(), more.end());
    return run(command);
}

/// A heuristic called h3 that promises nothing.
std::string source_estimating(const std::string& estimate, const std::string& preamble = "") {
    return "#include <foray/heuristic.hpp>\n" + preamble + R"(
struct Mine final : foray::Heuristic {
    static foray::Fit fit(const foray::Task&) { return {}; }
    explicit Mine(foray::Context&) {}
    foray::Cost estimate(foray::State) override { return )" +
           estimate + R"(; }
};
FORAY_PLUGIN(registrar) { foray::add_heuristic<Mine>(registrar, {.name = "h3", .summary = "Mine"}); }
)";
}

/// The rows by a member of theirs.
std::map<std::string, json> ranked(const std::string& folder, const std::string& key,
                                   const std::vector<std::string>& more = {}) {
    std::vector<std::string> command{"foray",    "rank", folder, source_path("examples/rooms.vw"),
                                     "--format", "json"};
    command.insert(command.end(), more.begin(), more.end());
    const Finished finished = run(command);
    BOOST_TEST_REQUIRE(finished.exit_code == 0, finished.err);
    std::map<std::string, json> rows;
    for (const json& row : json::parse(finished.out)) BOOST_TEST(rows.emplace(row[key], row).second, row);
    return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(grading)

BOOST_AUTO_TEST_CASE(a_requirement_holds_whatever_was_promised) {
    BOOST_TEST(check_shipped("h2-greedy", {}).exit_code == 0);
    for (const char* property : {"admissible", "consistent"}) {
        const Finished failed = run({"foray", "check", "h2-greedy", "--require", property});
        BOOST_TEST(failed.exit_code == 4, failed.err);
        BOOST_TEST(contains(failed.out, "required  FAILS"));
        BOOST_TEST(check_shipped("h1", {"--require", property}).exit_code == 0);
    }
    BOOST_TEST(check_shipped("knight", {"--require", "admissible"}).exit_code == 2);
}

BOOST_AUTO_TEST_CASE(with_a_problem_the_requirement_is_for_its_world_and_piece) {
    const auto exit_code = [](std::vector<std::string> problem) {
        problem.insert(problem.end(), {"--require", "admissible"});
        return check_shipped("manhattan", problem).exit_code;
    };
    const std::string rooms = source_path("examples/rooms.vw");
    BOOST_TEST(exit_code({}) == 4);
    BOOST_TEST(exit_code({"--problem", rooms}) == 0);
    BOOST_TEST(exit_code({"--problem", rooms, "--piece", "king"}) == 4);
    BOOST_TEST(exit_code({"--piece", "robot", "--from", "a1", "--to", "h8"}) == 0);
    BOOST_TEST(exit_code({"--piece", "knight", "--from", "a1", "--to", "h8"}) == 4);
    BOOST_TEST(exit_code({"--problem", source_path("examples/eight.tiles")}) == 2);
}

BOOST_AUTO_TEST_CASE(a_problem_that_cannot_be_posed_is_no_pass) {
    const Finished refused = check_shipped("h1", {"--piece", "king", "--from", "a1", "--to", "z9"});
    BOOST_TEST(refused.exit_code == 2);
    BOOST_TEST(contains(refused.err, "z9"));
}

BOOST_AUTO_TEST_CASE(every_submission_has_a_row) {
    const TemporaryFolder folder;
    folder.write("ann's $work.cpp", source_estimating("0"));
    folder.write("bob.cpp", source_estimating("oops"));
    folder.write("cy/h3.cc", source_estimating("zero()", "#include \"util.hpp\"\n"));
    folder.write("cy/util.hpp", "int zero();\n");
    folder.write("cy/util.cpp", "int zero() { return 0; }\n");
    folder.write("cy/report.pdf", "%PDF");
    folder.write("dee.cpp", source_estimating("absent()", "int absent();\n"));
    folder.write("ed.cpp", "int main() {}\n");
    folder.write("fay.zip", "PK");
    folder.write("gus/essay.docx", "PK");
    folder.write("hal.so", "not a library");
    fs::create_symlink("nowhere", folder.path("ida.cpp"));
    folder.write("README.md", "Homework 3");
    folder.write("__MACOSX/._bob.cpp", "");

    const auto rows = ranked(folder.path(), "file", {"--marks", "3872=2,3871=3"});
    std::map<std::string, std::string> statuses;
    for (const auto& [file, row] : rows) {
        statuses[file] = row["status"];
        BOOST_TEST(row["mark"] == (row["status"] == "ranked" ? 2 : 0), row);
    }
    const json expected{
        {"ann's $work.cpp", "ranked"}, {"bob.cpp", "not-compiled"}, {"cy/h3.cc", "ranked"},
        {"dee.cpp", "not-loaded"},     {"ed.cpp", "no-heuristic"},  {"fay.zip", "no-heuristic"},
        {"gus", "no-heuristic"},       {"hal.so", "not-loaded"},    {"ida.cpp", "not-loaded"}};
    BOOST_TEST(json(statuses) == expected);
    BOOST_TEST(rows.at("cy/h3.cc")["expanded"] == 3872);  // as uniform-cost search
    BOOST_TEST(contains(rows.at("bob.cpp")["note"].get<std::string>(), "does not compile: bob.cpp:6:"));
    BOOST_TEST(!fs::exists(folder.path("cy/h3.so")));
}

BOOST_AUTO_TEST_CASE(a_source_and_its_library_are_one_submission) {
    const TemporaryFolder folder;
    const std::string source = folder.write("mine.cpp", "FORAY_PLUGIN(oops");
    const std::string library = folder.write("build/mine.so", "damaged");
    folder.write("build/CMakeFiles/CompilerId.cpp", "");
    const auto now = fs::last_write_time(library);
    for (const auto& [age, file] : {std::pair(1, "build/mine.so"), std::pair(-1, "mine.cpp")}) {
        fs::last_write_time(source, now - std::chrono::hours(age));
        const auto rows = ranked(folder.path(), "file");
        BOOST_TEST(rows.size() == 1U);
        BOOST_TEST(rows.contains(file), file);
    }
}

BOOST_AUTO_TEST_CASE(a_missing_compiler_is_no_students_fault) {
    const TemporaryFolder folder;
    folder.write("ann.cpp", source_estimating("0"));
    const Finished refused = run({"env", "CXX=no-such-compiler", build_path("bin/foray"), "rank",
                                  folder.path(), source_path("examples/tiny.vw")});
    BOOST_TEST(refused.exit_code == 2);
    BOOST_TEST(contains(refused.err, "'no-such-compiler' cannot compile any plugin"));
}

BOOST_AUTO_TEST_CASE(few_nodes_earn_no_mark_with_an_overestimate) {
    auto rows = ranked(build_path("test-plugins/wrong-heuristics.so"), "heuristic",
                       {"--marks", "100000,50000,1", "--time-limit", "2"});
    BOOST_TEST(rows["halved"]["mark"] == 2);
    BOOST_TEST(rows["tripled"]["expanded"] < rows["halved"]["expanded"]);
    for (const char* name : {"tripled", "crashing", "hanging"}) BOOST_TEST(rows[name]["mark"] == 0, name);
}

BOOST_AUTO_TEST_CASE(thresholds_that_could_be_misread_are_refused) {
    for (const char* marks : {"1,000=2", "2,000,1,500", "900=1,800", "900=3,800=1", "5=1,5=2", "9=x", ","}) {
        const Finished refused =
            run({"foray", "rank", "h1", source_path("examples/tiny.vw"), "--marks", marks});
        BOOST_TEST(refused.exit_code == 2, marks);
    }
}

BOOST_AUTO_TEST_SUITE_END()
