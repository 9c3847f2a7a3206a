#include "apps/marking.hpp"
#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

using Words = std::vector<std::string>;

/// The lines before the plan, with single blanks.
Words steps_of(const std::string& world, const std::string& algorithm, const std::string& input = "") {
    const std::string out = run({"foray", "solve", world, "--steps", "-a", algorithm}, input).out;
    Words lines;
    for (const std::string_view line : split(std::string_view(out).substr(0, out.find("Plan:")), "\n"))
        lines.push_back(joined(split(line), " "));
    return lines;
}

}  // namespace

BOOST_AUTO_TEST_CASE(steps_match_a_search_worked_by_hand) {
    BOOST_TEST(steps_of(lecture[0], "a-star:node-values") ==
                   (Words{"step expanded g h f frontier", "S(0+6=6)", "1 S 0 6 6 A(1+5=6) B(4+4=8)",
                          "2 A 1 5 6 B(3+4=7) D(3+7=10)", "3 B 3 4 7 C(5+2=7) G(10+0=10) D(3+7=10)",
                          "4 C 5 2 7 G(8+0=8) D(3+7=10)", "goal G 8 0 8"}),
               boost::test_tools::per_element());
    BOOST_TEST(steps_of(lecture[0], "a-star,ties=fifo")[4] == "3 B 3 4 7 C(5+2=7) D(3+7=10) G(10+0=10)");
    BOOST_TEST(steps_of(lecture[0], "bfs")[4] == "3 B 4 0 4 D(3) C(6) G(11)");
    BOOST_TEST(steps_of(lecture[0], "dfs")[3] == "2 A 1 0 1 B(3) D(3) B(4)");
    BOOST_TEST(steps_of(lecture[0], "ida-star")[0] == "Bound 6");
    BOOST_TEST(steps_of(lecture[0], "bidirectional:h0")[1] == "S(0+0=0) | backward: G(0+0=0)");
}

BOOST_AUTO_TEST_CASE(the_head_of_each_frontier_is_the_next_node) {
    for (const char* algorithm : {"bfs", "ucs", "ucs,ties=fifo", "a-star:tile-manhattan,ties=low-h", "a-star",
                                  "greedy,ties=fifo", "ucs,ties=name", "bfs,ties=name"}) {
        const Words rows = steps_of("-", algorithm, "123/506/478");
        BOOST_REQUIRE(rows.size() > 5);
        for (std::size_t row = 2; row + 1 < rows.size(); ++row) {
            const std::string next_node(split(rows[row + 1])[1]);
            BOOST_TEST(split(rows[row])[5].starts_with(next_node + '('), algorithm << ": " << rows[row]);
        }
    }
}

BOOST_AUTO_TEST_CASE(straight_ties_are_shown_in_the_order_that_they_are_taken) {
    const Words rows = steps_of("-", "a-star:manhattan,ties=straight", "S...\n....\n...G\n");
    BOOST_REQUIRE(rows.at(7).starts_with("goal"));
    for (std::size_t row = 2; row < 7; ++row)
        BOOST_TEST(split(rows[row])[5].starts_with(std::string(split(rows[row + 1])[1]) + '('), rows[row]);
}

BOOST_AUTO_TEST_CASE(recursive_best_first_search_shows_the_values_that_it_backs_up) {
    const std::string steps = joined(steps_of(source_path("examples/romania.dot"), "rbfs:node-values"), "\n");
    BOOST_TEST(contains(steps, "Fagaras(239+176=415) Rimnicu Vilcea(220+197=417)"), steps);
    BOOST_TEST(contains(
        steps,
        "Bound 447\nstep expanded g h f frontier\nRimnicu Vilcea(220+197=417) Timisoara(118+329=447) "
        "Zerind(75+374=449) Fagaras(239+211=450)"));
}

BOOST_AUTO_TEST_CASE(each_pass_of_anytime_repairing_names_its_weight) {
    // Rimnicu Vilcea, at 220 + 193 w, comes before the plan of cost 450 only once w is below 1.2.
    Words outline = steps_of(source_path("examples/romania.dot"), "ara-star:node-values,weight=2");
    std::erase_if(outline, [](const std::string& line) { return contains(line, "="); });
    BOOST_TEST(
        outline == (Words{"Weight 2", "step expanded g h f frontier",
                          "Weight 1.5, for a plan that costs less than 450", "This pass expands nothing.",
                          "Weight 1, for a plan that costs less than 450", "step expanded g h f frontier",
                          "goal Bucharest 418 0 418"}),
        boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_graph_is_drawn_at_its_coordinates) {
    const TemporaryFolder folder;
    const auto draw = [&](const std::string& graph) {
        return run({"foray", "solve", "-", "-a", "ucs", "--svg", folder.path("a.svg")}, graph);
    };
    // The width of 9 becomes 900 pixels, after a padding of 44, and y runs up.
    draw(
        R"(digraph { start=s; goal=g; s [pos="0,0"]; "<a>" [pos="3,1"]; g [pos="9,0"]; s -> "<a>" -> g [label=2.5] })");
    const std::string picture = read_file(folder.path("a.svg"));
    for (const char* part : {R"(points="44,144 344,44 944,144")", ">&lt;a&gt;<", ">2.5<"})
        BOOST_TEST(contains(picture, part), part);
    const Finished refused = draw(R"(digraph { start=s; goal=g; s [pos="0,0"]; s -> g })");
    BOOST_TEST((refused.exit_code == 2 && contains(refused.err, "'g' has none")));
    BOOST_TEST(read_file(folder.path("a.svg")) == picture);
}

BOOST_AUTO_TEST_CASE(long_searches_are_cut_short_and_json_stays_one_object) {
    const Finished finished =
        run({"foray", "solve", "-", "--steps", "-a", "bfs", "--format", "json"}, "867/254/301");
    BOOST_TEST(contains(finished.err, "Only the first 10,000 expansions are shown"));
    BOOST_TEST((finished.out.starts_with('{') && contains(finished.out, R"("cost":31)")));
}
