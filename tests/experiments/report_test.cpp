#include "experiments/result_lines.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

const Json optimal{{"optimal", true}};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(reporting, Reporting)

BOOST_AUTO_TEST_CASE(means_cover_only_the_problems_that_every_algorithm_solved) {
    const std::string results = line("p1", "exact", 10, 4, {{"optimal", true}, {"expanded_below_cost", 0}}) +
                                line("p1", "hasty", 40, 2) +
                                line("p2", "exact", 20, 16, {{"optimal", true}, {"expanded_below_cost", 9}}) +
                                line("p2", "hasty", 20, 50) + line("p3", "exact", 0, 999, timed_out) +
                                line("p3", "hasty", 7, 999) + line("p4", "hasty", 7, 999);
    BOOST_TEST(
        report(results, "--format csv").out ==
        "algorithm,problems,solved,optimal,at_best_cost,common_problems,cost_ratio,generated,expanded,"
        "expanded_below_cost,seconds,total_setup_seconds,not_solved,break_even_queries,break_even_against\n"
        "exact,3,2,2,2,2,1,8,4,3,0.008,0,\"1 time-limit, 1 not run\",,\n"
        "hasty,4,4,0,3,2,2,10,5,,0.01,0,,,\n");
    for (const std::string format : {"table", "markdown", "latex"})
        BOOST_TEST(contains(report(results, "--format " + format).out,
                            "over the 2 problems that every algorithm solved"));
    // The best cost is still that of all algorithms.
    BOOST_TEST(contains(report(results, "--format csv -a hasty").out, "\nhasty,4,4,0,3,4,1.41421356237,"));
    BOOST_TEST(contains(report(results, "-a hasti").err, "did you mean 'hasty'?"));
    BOOST_TEST(read_file(folder.path("results.jsonl")) == results);
}

BOOST_AUTO_TEST_CASE(repeats_count_once_by_their_median) {
    const std::string results = line("p1", "a", 1, 100) + line("p1", "a", 1, 2, {{"repeat", 1}}) +
                                line("p1", "a", 1, 6, {{"repeat", 2}}) + line("p2", "a", 1, 1) +
                                line("p2", "a", 1, 1, {{"repeat", 1}, {"status", "failed"}});
    BOOST_TEST(contains(report(results, "--format csv").out, "\na,2,1,0,1,1,1,6,3,,0.006,0,1 failed,,\n"));
}

BOOST_AUTO_TEST_CASE(a_stated_cost_is_the_best_known_only_where_no_run_reaches_it) {
    BOOST_TEST(contains(report(line("p", "a", 1.41421, 2, {{"stated_cost", 1.41}})).out, "1.0000"));
    BOOST_TEST(contains(report(line("p", "a", 3, 2, {{"stated_cost", 2}})).out, "1.5000"));
}

BOOST_AUTO_TEST_CASE(claims_that_cannot_both_hold_are_flagged_everywhere) {
    const std::string page = folder.path("page.html");
    const std::string results = line("p", "a", 19, 1, optimal) + line("p", "b", 20, 1, optimal);
    const std::string sentence = "p: b claims that 20 is optimal, but a claims that 19 is optimal";
    BOOST_TEST(contains(report(results, "--format csv --html " + page).err, sentence));
    BOOST_TEST(contains(read_file(page), sentence));
    BOOST_TEST(contains(report(results, "--format latex").out, sentence));
    BOOST_TEST(contains(report(line("p", "a", 20, 1, optimal) + line("p", "a", 19, 1)).err, "CONFLICT"));
    BOOST_TEST(report(line("p", "a", 19, 1, optimal) + line("p", "b", 20, 1) +
                      line("p", "c", 19 + 1e-12, 1, optimal))
                   .err == "");
}

BOOST_AUTO_TEST_CASE(a_proof_under_a_move_limit_says_nothing_of_longer_plans) {
    const Json limited{{"optimal", true}, {"provenance", {{"max_moves", 1}}}};
    const auto conflicts = [&](const std::string& results) {
        return contains(report(results).err, "CONFLICT");
    };
    BOOST_TEST(!conflicts(line("p", "a", 10, 1, limited) + line("p", "b", 2, 1, optimal)));
    BOOST_TEST(conflicts(line("p", "a", 10, 1, limited) + line("p", "b", 2, 1, limited)));
    BOOST_TEST(conflicts(line("p", "a", 10, 1, optimal) + line("p", "b", 2, 1, limited)));
}

BOOST_AUTO_TEST_CASE(duplicates_torn_lines_and_unequal_conditions_are_named) {
    const auto made = [](const std::string& mark, int seconds) {
        return Json{
            {"input_hash", mark},
            {"provenance", {{"cpu", mark}, {"time_limit", seconds}, {"libraries", {{"x.so", mark}}}}}};
    };
    const Finished finished =
        report(line("p", "a", 1, 2, made("old", 1)) + line("p", "a", 1, 8, made("new", 2)) + "{\"inst",
               "--format csv");
    BOOST_TEST(contains(finished.out, "\na,1,1,0,1,1,1,8,"));
    for (const char* news :
         {"1 duplicate record", "results.jsonl:3: the last line is torn", "different limits",
          "different processors: new; old", "builds of a library: x.so", "inputs under one name: p"})
        BOOST_TEST(contains(finished.err, news), news);
    BOOST_TEST(
        contains(report(line("s#1", "a", 1, 2, made("new", 1)) + line("s#2", "a", 1, 2, made("old", 1))).err,
                 "under one name: s\n"));
}

BOOST_AUTO_TEST_CASE(a_bad_line_is_an_error_with_its_place) {
    const std::string good = line("p", "a", 1, 1);
    for (const std::string& bad :
         Words{"{\"instance\n", "[]\n", line("p", "b", -1, 1), line("p", "b", 1, -1),
               line("p", "b", 1, 1, {{"status", "fine"}}), line("p", "b", 1, 1, {{"cost", nullptr}}),
               line("p", "b", 1, 1, {{"provenance", 3}})}) {
        const Finished finished = report(joined(Words{good, bad, good}, ""));
        BOOST_TEST((finished.exit_code == 2 && contains(finished.err, "results.jsonl:2: ")), bad);
    }
    BOOST_TEST(report("").exit_code == 2);
    BOOST_TEST(report(good, "--html " + folder.path("results.jsonl")).exit_code == 2);
    BOOST_TEST(read_file(folder.path("results.jsonl")) == good);
}

BOOST_AUTO_TEST_CASE(no_plot_or_page_replaces_results_or_the_other) {
    const std::string good = line("p", "a", 1, 1);
    const std::string results = folder.write("runs.txt", good);
    std::filesystem::create_symlink(results, folder.path("nodes-against-cost.svg"));
    std::filesystem::create_directory(folder.path("new"));
    const std::string program = build_path("bin/foray");
    for (const Words& command :
         {Words{program, "report", results, "--svg", folder.path()},
          Words{program, "report", results, "--svg", folder.path("new"), "--html",
                folder.path("new/cactus-time.svg")},
          Words{"sh", "-c", R"("$0" report - --html "$1" < "$1")", program, results}}) {
        const Finished refused = run(command);
        BOOST_TEST((refused.exit_code == 2 && contains(refused.err, "would overwrite")), refused.err);
    }
    BOOST_TEST(read_file(results) == good);
}

BOOST_AUTO_TEST_CASE(a_title_and_the_case_of_a_status_change_nothing) {
    const std::string clean = report(line("p", "a", 1, 1)).out;
    BOOST_TEST(report("My \"best\" runs\n\n2024\n" + line("p", "a", 1, 1, {{"status", "Solved"}})).out ==
               clean);
    for (const std::string& bad : Words{"Notes\n", "Notes\n{", "\"cost\":1}\n" + line("p", "a", 1, 1)})
        BOOST_TEST(contains(report(bad).err, "results.jsonl:1: expected a record"), bad);
}

BOOST_AUTO_TEST_CASE(names_stay_text) {
    const std::string name = R"(=1,"x"</script><script>\input{y}$_%)";
    const std::string results = line(name, name, 1, 1, optimal) + line(name, "[b", 2, 1, optimal);
    BOOST_TEST(
        contains(report(results, "--format csv").out, R"("'=1,""x""</script><script>\input{y}$_%",1,)"));
    BOOST_TEST(contains(report(results, "--runs").out, "\n\"'=1,"));
    for (const std::string hidden : {" =1", "  +1", "\u00A0@a", " -1"})
        BOOST_TEST(contains(report(line(hidden, "a", 1, 1), "--runs").out, "\n'" + hidden + ','), hidden);
    const std::string latex = report(results, "--format latex").out;
    BOOST_TEST(contains(latex, R"(\textless{}script\textgreater{}\textbackslash{}input\{y\}\$\_\%)"));
    BOOST_TEST((!contains(latex, "\\input") && contains(latex, "\n{[}b ")));
    BOOST_TEST(!contains(report(results, "--format markdown").out, "<script>"));

    report(results, "--html " + folder.path("page.html") + " --svg " + folder.path("plots"));
    const std::string page = read_file(folder.path("page.html"));
    BOOST_TEST(page.find("<script") == page.rfind("<script"));
    BOOST_TEST((contains(page, "=1,&quot;x&quot;&lt;/script&gt;") && !contains(page, "src=") &&
                !contains(page, "\"x\"")));
    std::size_t plots = 0;
    for (const auto& plot : std::filesystem::directory_iterator(folder.path("plots"))) {
        BOOST_TEST((contains(read_file(plot.path()), "&lt;script&gt;") &&
                    !contains(read_file(plot.path()), "<script")));
        ++plots;
    }
    BOOST_TEST(plots == 3U);
}

BOOST_AUTO_TEST_CASE(points_lie_where_their_values_say) {
    // On an axis from 1 to 10,000 a decade is 100 pixels, and y runs down from 400.
    const std::string results = line("p1", "a", 1, 1) + line("p1", "b", 1, 100) + line("p2", "a", 2, 1000) +
                                line("p2", "b", 0, 1, timed_out) + line("p3", "b", 1, 10);
    report(results, "--measure generated --svg " + folder.path() + " --html " + folder.path("page.html"));
    BOOST_TEST(
        contains(read_file(folder.path("scatter-generated-1-a-vs-2-b.svg")), R"(d="M0 200h0M300 0h0")"));
    BOOST_TEST(contains(read_file(folder.path("cactus-generated.svg")), R"(d="M187 300h0L373 200")"));
    BOOST_TEST(contains(read_file(folder.path("nodes-against-cost.svg")), R"(d="M280 400h0M560 100h0")"));
    BOOST_TEST(contains(read_file(folder.path("page.html")), "[[0,300,null],[200,400,100]]"));
}

BOOST_AUTO_TEST_CASE(a_large_page_keeps_the_failures_and_says_what_it_leaves_out) {
    std::string results = line("the-failure", "a", 0, 0, {{"status", "failed"}});
    for (int row = 1; row <= 2500; ++row) results += line(fmt::format("p#{}", row), "a", 1, row * 10);
    report(results, "--html " + folder.path("page.html"));
    const std::string page = read_file(folder.path("page.html"));
    BOOST_TEST((contains(page, ">the-failure<") && contains(page, ">p#2500<") && !contains(page, ">p#1<")));
    BOOST_TEST(contains(page, "2,000 of the 2,501 runs"));
}

BOOST_AUTO_TEST_CASE(a_result_file_of_the_first_format_still_reads) {
    const Finished finished =
        foray_run("report --format csv", {source_path("tests/experiments/format-1.jsonl")});
    BOOST_TEST(contains(finished.out, "\nuniform-cost,2,2,2,2,2,1,2223.83250269,335.125349683,"));
    BOOST_TEST(finished.err == "");
}

BOOST_AUTO_TEST_SUITE_END()
