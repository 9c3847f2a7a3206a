#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <span>

using namespace foray;
using namespace foray::test;

namespace {

/// Runs the blank-separated command with the wayward plugin, and tiny.vw as its input.
Finished run_with(const std::string& fault, const std::string& words) {
    const std::vector<std::string_view> parts = split(words);
    std::vector<std::string> command{"env", "FAULT=" + fault, build_path("bin/" + std::string(parts[0]))};
    command.insert(command.end(), parts.begin() + 1, parts.end());
    command.insert(command.end(), {"--plugin", build_path("test-plugins/wayward.so")});
    return run(command, read_file(source_path("examples/tiny.vw")));
}

std::vector<std::string> single_runs() {
    return {"grid-path a-star wayward",
            "trajectories -p king -s a1 -d c3 --algorithm a-star:wayward",
            "trajectories -p wayward-knight -s a1 -d c3 --all",
            "knight-paths a1 a2 --algorithm a-star:wayward",
            "knight-paths a1 a2 --piece wayward-knight",
            "foray lg map --piece wayward-knight --from a1",
            "foray lg bundle --piece wayward-knight --from a1 --to c3"};
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_program_says_that_a_plugin_crashed_or_exited) {
    for (const std::string& words : single_runs()) {
        for (const auto& [fault, said] : {std::pair{"crash", "a plugin crashed (Aborted)"},
                                          {"pipe", "a plugin crashed (Broken pipe)"},
                                          {"exit-0", "a plugin ended the process with exit code 0"},
                                          {"exit-113", "a plugin ended the process with exit code 113"}}) {
            const Finished finished = run_with(fault, words);
            BOOST_TEST((finished.exit_code == 4 && contains(finished.err, said)),
                       words << ": " << finished.err);
        }
    }
}

BOOST_AUTO_TEST_CASE(no_harmless_fault_changes_the_output) {
    for (const std::string& words : single_runs()) {
        const Finished clean = run_with("none", words);
        BOOST_REQUIRE(clean.exit_code == 0 && !clean.out.empty());
        for (const char* fault : {"print", "fork", "crash-at-exit", "hang-at-exit"}) {
            const Finished finished = run_with(fault, words);
            BOOST_TEST((finished.exit_code == 0 && finished.out == clean.out), words << ": " << fault);
        }
    }
}

BOOST_AUTO_TEST_CASE(what_a_world_prints_while_its_plan_is_named_is_no_result) {
    const Finished finished = run_with("print", "foray solve --world wayward-world --format json");
    BOOST_TEST((finished.out.starts_with('{') && !contains(finished.out, "chatter")), finished.out);
    BOOST_TEST(contains(finished.err, "chatter"));
}

BOOST_AUTO_TEST_CASE(a_heuristic_that_forks_answers_once_and_for_itself) {
    const TemporaryFolder folder;
    const std::string file = folder.path("runs.jsonl");
    const auto runs = [&](const std::string& fault) {
        std::filesystem::remove(file);
        BOOST_TEST(
            run_with(fault, "foray compare - -a a-star:wayward -a dfs -a bfs --repeat 20 --out " + file)
                .exit_code == 0);
        const Finished report = run({"foray", "report", file, "--runs"});
        std::vector<std::string> outcomes;
        for (const std::string_view row : split(report.out, "\n")) {
            const std::vector<std::string_view> cells = split(row, ",");
            outcomes.push_back(joined(std::span(cells).first(7), ","));
        }
        return outcomes;
    };
    const std::vector<std::string> clean = runs("none");
    BOOST_TEST(clean.size() == 61U);
    BOOST_TEST(runs("fork") == clean);
    BOOST_TEST(split(run_with("fork", "foray solve - -a a-star:wayward --format json").out, "\n").size() ==
               1U);
}

BOOST_AUTO_TEST_CASE(a_static_destructor_harms_no_command_and_fails_the_check) {
    for (const char* fault : {"crash-at-exit", "hang-at-exit"}) {
        for (const char* words :
             {"foray solve -", "foray compare - -a bfs", "foray plugins", "foray-chess perft --depth 1"})
            BOOST_TEST(run_with(fault, words).exit_code == 0, words << ": " << fault);
        const Finished checked = run_with(fault, "foray check wayward --samples 2 --time-limit 2");
        BOOST_TEST((checked.exit_code == 4 && contains(checked.out, "in a static destructor")), checked.out);
        BOOST_TEST(run_with(fault, "foray check h0 --samples 8").exit_code == 0);
    }
}

BOOST_AUTO_TEST_CASE(no_exit_code_passes_the_check) {
    const Finished checked = run_with("exit-113", "foray check wayward --samples 2");
    BOOST_TEST(checked.exit_code == 4);
    BOOST_TEST(contains(checked.out, "it ended the process with exit code 113"));
}

BOOST_AUTO_TEST_CASE(the_limits_hold_while_a_problem_is_opened) {
    for (const std::string command : {"solve", "compare", "lg bundle", "lg map", "validate -", "rank h0"}) {
        const std::string words = "foray " + command + " --piece wayward-knight --from a1 --to c3";
        const Finished late = run_with("hang", words + " --time-limit 0.01");
        BOOST_TEST((late.exit_code == 3 && contains(late.out + late.err, "time limit")), command << late.err);
        const Finished large = run_with("eat", words + " --memory-limit 8 --time-limit 60");
        BOOST_TEST((large.exit_code == 3 && contains(large.out + large.err, "memory limit")),
                   command << large.err);
    }
}

BOOST_AUTO_TEST_CASE(a_file_may_be_standard_output) {
    const Finished finished = run({"sh", "-c", R"("$0" solve "$1" --svg /dev/stdout | cat)",
                                   build_path("bin/foray"), source_path("examples/tiny.vw")});
    BOOST_TEST(contains(finished.out, "<svg"), finished.err);
}

BOOST_AUTO_TEST_CASE(missing_shipped_plugins_are_named_with_their_folder) {
    const TemporaryFolder folder;
    folder.write("lib/libforay.so.1", read_file(build_path("lib/libforay.so.1")));
    folder.write("bin/foray", read_file(build_path("bin/foray")));
    std::filesystem::permissions(folder.path("bin/foray"), std::filesystem::perms::owner_all);
    for (const bool has_empty_folder : {false, true}) {
        if (has_empty_folder) folder.write("lib/foray/plugins/notes.txt", "");
        const Finished finished = run({folder.path("bin/foray"), "solve", source_path("examples/tiny.vw")});
        BOOST_TEST(finished.exit_code == 4);
        BOOST_TEST(contains(finished.err, "none in " + folder.path("lib/foray/plugins")), finished.err);
    }
}
