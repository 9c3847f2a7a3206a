#include "random_map.hpp"
#include "support/explicit_problem.hpp"
#include "support/problems.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <set>

using namespace foray;
using namespace foray::test;

namespace {

/// Checks that a run can be replayed: whatever is expanded or is a parent was opened before.
struct Replay final : host::Tracer {
    void opened(State state, State parent, Cost /*g*/, Cost /*h*/, Cost /*priority*/) override {
        is_sound &= parent.empty() || seen.contains(parent[0]);
        seen.insert(state[0]);
    }
    void expanded(State state, Cost /*g*/, Cost /*h*/, std::size_t /*generated*/,
                  bool /*is_backward*/) override {
        is_sound &= seen.contains(state[0]);
        ++expansions;
    }
    void iteration(Cost bound) override {
        bounds.push_back(bound);
        seen.clear();
    }

    std::set<Word> seen;
    std::vector<Cost> bounds;
    std::uint64_t expansions = 0;
    bool is_sound = true;
};

std::shared_ptr<const Problem> crossing(std::uint32_t seed, int side) {
    TerrainCase map = random_map(seed, side, side, 25);
    map.start = {3, 3};
    map.goals = {{side - 4, side / 2}};
    for (const Square end : {map.start, map.goals[0]}) map.rows[end.y].replace(end.x - 1, 3, "...");
    return map.pose();
}

std::shared_ptr<const Problem> eight_puzzle() {
    return from_text("8 6 7\n2 5 4\n3 0 1\n");
}

}  // namespace

// These figures are no oracle. They make any change in a search's behaviour show, so that it is deliberate.
BOOST_AUTO_TEST_CASE(node_counts_are_pinned) {
    const std::vector problems{crossing(1, 40), from_text("6\n4\n*__#_*\n_#____\n_#@#_#\n___#_*\n"),
                               board({{"piece", "knight"},
                                      {"size", "12"},
                                      {"from", "a1"},
                                      {"to", "l11"},
                                      {"blocked", "c2,d4,e5,j10,h9"}}),
                               eight_puzzle()};
    // Generated and expanded, on the map, the grid, the board and the puzzle; 0/0 where it does not fit.
    const std::vector<std::pair<const char*, const char*>> pinned{
        {"breadth-first", "4575/967 232/112 787/132 483837/181438"},
        {"depth-first", "3453/731 56/26 247/44 406615/148344"},
        {"depth-first-id", "60359/12940 1579/764 1272/209 4041659/1508647"},
        {"uniform-cost", "4763/1016 232/112 691/112 483837/181438"},
        {"a-star", "1566/305 42/19 42/7 12213/4633"},
        {"a-star:h1", "1859/377 177/87 42/7 0/0"},
        {"a-star:h2", "1859/377 155/76 42/7 0/0"},
        {"a-star:open-board", "1566/305 140/67 42/7 0/0"},
        {"a-star:landmarks", "231/41 127/59 42/7 0/0"},
        {"a-star,weight=1.5", "328/61 42/19 42/7 1241/469"},
        {"lg", "4660/989 232/112 691/112 483837/181438"},
        {"greedy", "250/47 42/19 42/7 174/63"},
        {"beam,width=8", "1567/291 206/99 251/38 893/329"},
        {"ida-star", "10604/1942 42/19 56/9 13519/5158"},
        {"bidirectional", "1354/243 57/25 37/7 17452/6477"},
        {"bidirectional:h0", "3478/730 207/100 194/36 41467/15315"},
        {"boost-a-star", "1589/310 46/21 56/9 21312/7999"},
        {"jps", "214/86 0/0 0/0 0/0"},
        {"jps-plus", "214/86 0/0 0/0 0/0"},
    };
    for (const auto& [algorithm, expected] : pinned) {
        std::vector<std::string> counts;
        for (const auto& problem : problems) {
            const host::Record record = solve(*problem, algorithm).record;
            counts.push_back(fmt::format("{}/{}", record.generated, record.expanded));
        }
        BOOST_TEST(joined(counts, " ") == expected, algorithm << " now counts " << joined(counts, " "));
    }
}

BOOST_AUTO_TEST_CASE(traces_can_be_replayed_and_change_no_count) {
    const auto problem = crossing(1, 40);
    for (const char* algorithm : {"jps", "jps-plus", "bidirectional", "ida-star", "greedy", "beam,width=5",
                                  "a-star,weight=2", "boost-a-star"}) {
        Replay replay;
        solve(*problem, algorithm, {.tracer = &replay});
        BOOST_TEST(replay.is_sound, algorithm);
        BOOST_TEST(replay.expansions == solve(*problem, algorithm).record.expanded, algorithm);
    }
}

BOOST_AUTO_TEST_CASE(ida_star_stays_optimal_with_few_iterations) {
    std::size_t adaptive_iterations = 0;
    std::size_t textbook_iterations = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        const auto problem = crossing(seed, 50);
        const std::optional<double> best = solve(*problem, "uniform-cost").record.cost;
        Replay replay;
        for (const char* algorithm : {"ida-star:h0", "ida-star:h1", "ida-star:octile"}) {
            replay.bounds.clear();
            BOOST_TEST((solve(*problem, algorithm, {.tracer = &replay}).record.cost == best),
                       algorithm << ", map " << seed);
        }
        adaptive_iterations += std::exchange(replay.bounds, {}).size();
        solve(*problem, "ida-star:octile,bounds=textbook", {.tracer = &replay});
        textbook_iterations += replay.bounds.size();
    }
    BOOST_TEST(2 * adaptive_iterations < textbook_iterations);
}

BOOST_AUTO_TEST_CASE(ida_star_takes_the_textbook_bounds_on_a_small_problem) {
    Replay replay;
    solve(ExplicitProblem({{0, 1, 2}, {0, 2, 5}, {1, 2, 1}, {2, 3, 4}, {1, 3, 9}}, 3), "ida-star",
          {.tracer = &replay});
    BOOST_TEST(replay.bounds == (std::vector<Cost>{0, 2, 3, 5, 7}), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(ida_star_expands_nothing_for_an_unreachable_goal) {
    const host::Result result = solve(*from_text("4\n2\n@_#*\n__#_\n"), "ida-star");
    BOOST_TEST(status_of(result) == "unsolvable");
    BOOST_TEST(result.record.expanded == 0U);
}

BOOST_AUTO_TEST_CASE(optimal_searchers_solve_the_hardest_eight_puzzle) {
    for (const char* algorithm : {"ida-star", "ida-star:tile-manhattan,duplicates=path", "bidirectional",
                                  "bidirectional:h0", "boost-a-star"})
        BOOST_TEST(solve(*eight_puzzle(), algorithm).record.moves.value() == 31U, algorithm);
}

BOOST_AUTO_TEST_CASE(beam_admits_that_it_is_incomplete) {
    const ExplicitProblem lure({{0, 1, 1}, {0, 2, 2}, {2, 3, 1}}, 3);
    const host::Result narrow = solve(lure, "beam,width=1");
    BOOST_TEST(status_of(narrow) == "incomplete");
    BOOST_TEST(narrow.record.message.find("width 1") != std::string::npos);
    const host::Record wide = solve(lure, "beam,width=2").record;
    BOOST_TEST(wide.cost.value() == 3);
    BOOST_TEST(!wide.optimal);
}

BOOST_AUTO_TEST_CASE(bidirectional_needs_predecessors) {
    BOOST_TEST(status_of(solve(ExplicitProblem({{0, 1, 1}}, 1), "bidirectional")) == "unsupported");
}

BOOST_AUTO_TEST_CASE(the_default_is_the_best_for_one_query) {
    BOOST_TEST(solve(*crossing(1, 40), "").record.algorithm == "jps");
    BOOST_TEST(solve(*crossing(1, 40), "a-star").record.algorithm == "a-star:octile");
    const auto short_hop = board({{"piece", "octile-mover"}, {"size", "2000"}, {"from", "a1"}, {"to", "h5"}});
    BOOST_TEST(solve(*short_hop, "").record.algorithm == "a-star:octile,ties=straight");
    BOOST_TEST(solve(*eight_puzzle(), "").record.algorithm == "a-star:linear-conflict");
    BOOST_TEST(solve(*from_text("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n"), "").record.algorithm ==
               "ida-star:linear-conflict");
}

BOOST_AUTO_TEST_CASE(a_move_limit_finds_a_dearer_plan_of_fewer_moves) {
    int dearer_plans = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const TerrainCase map = random_map(seed, 24, 24, 12);
        const auto problem = map.pose();
        const std::uint64_t fewest = solve(*problem, "breadth-first").record.moves.value_or(0);
        if (fewest == solve(*problem, "jps").record.moves.value_or(0)) continue;
        ++dearer_plans;
        const double best = map.answer(static_cast<int>(fewest)).cost.value();
        for (const char* algorithm : {"", "bidirectional", "ida-star", "boost-a-star"}) {
            const host::Record record = solve(*problem, algorithm, {.limits = {.moves = fewest}}).record;
            BOOST_TEST((record.optimal && std::abs(*record.cost - best) < 1e-6),
                       algorithm << ", map " << seed);
        }
    }
    BOOST_TEST(dearer_plans > 0);
}
