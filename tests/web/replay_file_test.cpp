// `foray compare --replay`, with a blank page of its own: plain CMake builds none. replay.spec.ts has the
// rest.
#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

using namespace foray::test;
using nlohmann::json;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

std::string example(const std::string& name) {
    return source_path("examples/" + name);
}

/// A Foray that finds its page in a folder of the test's.
class Installed {
public:
    Installed() {
        folder.write("lib/foray/page/replay.html", "<body><!--recordings--></body>");
        fs::create_directory_symlink(build_path("lib/foray/plugins"), folder.path("lib/foray/plugins"));
        for (const fs::directory_entry& entry : fs::directory_iterator(build_path("lib"))) {
            if (contains(entry.path().filename().string(), "libforay.so"))
                fs::copy(entry, folder.path("lib"));
        }
        fs::create_directory(folder.path("bin"));
        fs::copy(build_path("bin/foray"), folder.path("bin"));
    }

    Words command(const Words& words, const std::string& path) const {
        Words all{folder.path("bin/foray"), "compare"};
        all.insert(all.end(), words.begin(), words.end());
        all.insert(all.end(), {"--format", "jsonl", "--replay", path});
        return all;
    }
    Finished compare(const Words& words) const { return run(command(words, file)); }

    std::vector<json> problems() const {
        const std::string page = read_file(file);
        std::vector<json> found;
        for (std::size_t at = 0; (at = page.find("data-problem=", at)) != std::string::npos;) {
            at = page.find('>', at) + 1;
            found.push_back(json::parse(page.substr(at, page.find('<', at) - at)));
        }
        return found;
    }

    /// The table's records of the first repeat must be in the file, and their events must add up to them.
    void check_against_table(const Words& words) const {
        BOOST_TEST_INFO_SCOPE(foray::joined(words, " "));
        const Finished finished = compare(words);
        std::vector<json> runs;
        for (const json& problem : problems())
            runs.insert(runs.end(), problem.at("runs").begin(), problem.at("runs").end());
        std::size_t count = 0;
        for (const std::string_view line : foray::split(finished.out, "\n")) {
            const json row = json::parse(line);
            if (row.at("repeat") != 0) continue;
            const json& run = runs.at(count++);
            for (const char* field : {"algorithm", "status", "cost", "expanded", "generated", "seconds"})
                BOOST_TEST(run.at("record").at(field) == row.at(field));
            BOOST_TEST(run.at("notes").empty(), run.at("notes"));
            BOOST_TEST(steps_of(run) == row.at("expanded").get<std::size_t>());
            BOOST_TEST(run.at("path").empty() == row.at("cost").is_null());
        }
        BOOST_TEST((count > 0 && count == runs.size()), finished.err);
    }

    static std::size_t steps_of(const json& run) {
        std::size_t steps = 0;
        const json& events = run.at("events");
        for (std::size_t at = 0; at < events.size(); at += 6)
            steps += events[at] == 1 || events[at] == 2 ? 1 : 0;
        return steps;
    }

    TemporaryFolder folder;
    std::string file = folder.path("class.html");
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(every_terrain_and_graph_ends_at_the_tables_numbers, Installed) {
    for (const Words& words : std::vector<Words>{
             {example("tiny.vw")},
             {example("tiny.vw"), "--max-moves", "12", "-a", "a-star", "-a", "lg"},
             {example("swamp.txt"), "-a", "uniform-cost", "-a", "jps", "-a", "lg"},
             {example("chargers.vw"), "--set", "battery=auto", "-a", "a-star"},
             {example("island.scen"), "-a", "a-star", "-a", "jps", "--jobs", "2", "--repeat", "2"},
             {example("doors.scen"), "-a", "a-star"},
             {"--piece", "knight", "--from", "a1", "--to", "h8", "-a", "lg", "-a", "bfs", "--node-limit",
              "40"},
             {example("romania.dot")},
             {example("roads.p2p"), "-a", "uniform-cost", "-a", "bidirectional", "--shard", "2/3"}})
        check_against_table(words);
}

BOOST_FIXTURE_TEST_CASE(a_resumed_experiment_is_replayed_with_its_stored_records, Installed) {
    const Words words{example("tiny.vw"), "-a", "a-star", "--out", folder.path("runs.jsonl")};
    BOOST_REQUIRE(compare(words).exit_code == 0);
    const std::string stored = read_file(folder.path("runs.jsonl"));
    fs::remove(file);
    check_against_table(words);
    BOOST_TEST(read_file(folder.path("runs.jsonl")) == stored);
}

BOOST_FIXTURE_TEST_CASE(what_is_left_out_is_said_here_and_in_the_file, Installed) {
    std::string queries = "p aux sp p2p 21\n";
    for (int query = 0; query < 21; ++query) queries += "q 1 6\n";
    const std::vector<std::pair<Words, std::string>> cases{
        {{folder.write("many.p2p", queries), "--set", "graph=" + example("roads.gr"), "-a", "bfs"},
         "it shows 20 of 21 problems"},
        {{example("lecture.dot"), "-a", "a-star,weight={1,2,3,4,5,6,7,8,9,10,11,12,13}"},
         "only the first 12 algorithms"},
        {{example("lecture.dot"), "-a", "bfs", "--repeat", "2"}, "only the first is shown"},
        {{example("eight.tiles"), example("lecture.dot"), "-a", "a-star"}, "cannot be drawn"},
        {{example("romania.dot"), "-a", "dfs,duplicates=none", "--node-limit", "900000"},
         "too long to be kept whole"}};
    for (const auto& [words, note] : cases) {
        const Finished finished = compare(words);
        BOOST_TEST(contains(finished.err, note), finished.err << " lacks " << note);
        BOOST_TEST(contains(read_file(file), note), note);
    }
}

BOOST_FIXTURE_TEST_CASE(a_crash_takes_only_its_own_panel, Installed) {
    const Finished finished =
        compare({example("lecture.dot"), "--plugin", build_path("test-plugins/student.so"), "-a", "crashes",
                 "-a", "homework"});
    BOOST_TEST(finished.exit_code == 4);
    const json runs = problems().at(0).at("runs");
    BOOST_TEST(contains(runs.at(0).at("record").at("message").get<std::string>(), "crashed"));
    BOOST_TEST(steps_of(runs.at(1)) == 5U);
}

BOOST_FIXTURE_TEST_CASE(users_text_stays_text_and_no_folder_is_named, Installed) {
    const std::string graph = folder.write(
        "Ann's lesson 3/<b>.dot", R"(graph { start=S; goal="</script><!--"; S -- "</script><!--" })");
    const std::string values = folder.write("private notes/h.txt", "S 1\n");
    BOOST_REQUIRE(compare({graph, "--set", "values=" + values, "-a", "a-star"}).exit_code == 0);
    BOOST_TEST(problems().at(0).at("picture").at("names").at(1) == "</script><!--");
    const std::string page = read_file(file);
    BOOST_TEST(contains(page, "data-problem=\"values=h.txt &lt;b&gt;.dot\""));
    for (const char* part : {"<!--", "<b>", "lesson", "private"}) BOOST_TEST(!contains(page, part), part);
    BOOST_TEST(!contains(page, folder.path()));
}

BOOST_FIXTURE_TEST_CASE(what_cannot_work_is_refused_before_any_run, Installed) {
    const std::string grid = folder.write("grids/room.vw", "2\n1\n@*\n");
    const std::string results = folder.path("runs.jsonl");
    fs::create_symlink(grid, folder.path("link.html"));
    const auto refuses = [&](const Words& words, const std::string& path, const std::string& cause) {
        const Finished finished = run(command(words, path));
        BOOST_TEST(finished.exit_code == 2);
        BOOST_TEST(finished.out == "");
        BOOST_TEST(contains(finished.err, cause), finished.err << " lacks " << cause);
    };
    refuses({grid}, grid, "would overwrite");
    refuses({folder.path("grids")}, folder.path("link.html"), "would overwrite");
    refuses({grid, "--out", results}, results, "would overwrite");
    refuses({grid}, folder.path("no/such.html"), "a folder that exists");
    refuses({grid}, "-", "a folder that exists");
    refuses({grid, "--slurm"}, file, "does not go with --slurm");
    refuses({example("eight.tiles")}, file, "cannot be drawn");
    refuses({"--piece", "king", "--size", "2049x1", "--from", "0,0", "--to", "1,0"}, file,
            "at most 2048x2048");
    refuses({folder.write("wide.gr", "p sp 2001 1\na 1 2 1\n"), "--from", "1", "--to", "2"}, file,
            "at most 2,000 nodes");
    fs::remove(folder.path("lib/foray/page/replay.html"));
    refuses({grid}, file, "./dev build");
    BOOST_TEST(read_file(grid) == "2\n1\n@*\n");
    BOOST_TEST((!fs::exists(file) && !fs::exists(results)));
}

BOOST_FIXTURE_TEST_CASE(an_interrupt_leaves_the_older_file, Installed) {
    folder.write("class.html", "older");
    Process process(command({example("lecture.dot"), "--plugin", build_path("test-plugins/student.so"), "-a",
                             "bfs", "-a", "hangs", "--time-limit", "600"},
                            file));
    while (process.out_so_far().empty()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    ::kill(process.id(), SIGINT);
    BOOST_TEST(contains(process.wait().err, "is not written"));
    BOOST_TEST(read_file(file) == "older");
}
