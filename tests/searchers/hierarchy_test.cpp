#include "random_map.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <set>

using namespace foray;
using namespace foray::test;

namespace {

/// All in the table; labels below a small table, or none; and cores of several sizes.
const std::vector<std::string> variants{"hierarchy",
                                        "hierarchy,table=0",
                                        "hierarchy,table=6",
                                        "hierarchy,effort=0",
                                        "hierarchy,effort=0.00005,table=2",
                                        "hierarchy,effort=0.0002,table=4",
                                        "hierarchy,effort=0.001,table=9"};

/// Plans are replayed step by step, so one that is accepted has every state.
void check_cost(const Problem& problem, std::optional<double> best) {
    for (const std::string& algorithm : variants) {
        const host::Result result = solve(problem, algorithm);
        const host::Record& record = result.record;
        const bool agrees = best ? record.optimal && std::abs(*record.cost - *best) < 1e-6 * (1 + *best)
                                 : record.status == host::Status::unsolvable;
        BOOST_TEST(agrees,
                   algorithm << " from " << problem.state_name(problem.start()) << ": " << record.message);
        std::set<Word> seen;
        for (std::size_t step = 0; result.plan && step < result.plan->size(); ++step) {
            const State state = (*result.plan)[step];
            if (!seen.insert(state[0]).second || (problem.is_goal(state) && step + 1 < result.plan->size()))
                BOOST_ERROR(algorithm << " makes a detour");
        }
    }
}

/// More queries than the slow oracle could answer share the preprocessing.
void check_random_queries(const Problem& problem, std::uint32_t seed, int count) {
    std::mt19937 random(seed);
    const Terrain& terrain = *general_terrain(problem);
    const Board& board = terrain.board();
    while (count-- > 0) {
        const Square start = board.square(random() % board.square_count());
        const Square goal = board.square(random() % board.square_count());
        if (!board.is_open(start) || !board.is_open(goal)) continue;
        const auto posed = terrain.posed(start, {goal});
        check_cost(*posed, solve(*posed, "uniform-cost").record.cost);
    }
}

/// Rectangles and slanted walls, which have the long sides and staircases that scattered walls lack.
TerrainCase built_up_map(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    const int side = 8 + below(30);
    TerrainCase map = random_map(seed, side, side, 0);
    for (int walls = 1 + below(side); walls > 0; --walls) {
        const Square origin{below(side), below(side)};
        const Offset size{1 + below(5), 1 + below(5)};
        const Offset shift{below(5) - 2, below(3)};
        for (int copy = below(2) * below(8); copy >= 0; --copy) {
            for (int cell = 0; cell < size.dx * size.dy; ++cell) {
                const Square square = origin + shift * copy + Offset{cell % size.dx, cell / size.dx};
                if (square.x >= 0 && square.x < side && square.y < side && square != map.start &&
                    square != map.goals[0])
                    map.rows[square.y][square.x] = '#';
            }
        }
    }
    return map;
}

/// With one-way, parallel and free arcs and loops, and its distances by Floyd and Warshall's method.
struct RandomGraph {
    explicit RandomGraph(std::uint32_t seed) : random(seed), size(1 + random() % (seed % 4 == 0 ? 90 : 14)) {
        distances.assign(size, std::vector<double>(size, HUGE_VAL));
        const std::uint64_t dearest = std::array{1UL, 2UL, 4UL, 1000UL, 1UL << 31U}[seed % 5];
        for (std::size_t count = size * (1 + random() % (seed % 7 == 0 ? size : 3)); count > 0; --count) {
            const std::size_t from = random() % size;
            const std::size_t to = (from + random() % (seed % 2 == 0 ? size : 6)) % size;
            const std::uint64_t cost = random() % dearest;
            add_arc(from, to, cost);
            if (seed % 3 == 0 || random() % 2 == 0) add_arc(to, from, cost);
        }
        dimacs = fmt::format("p sp {} {}\n{}", size, std::ranges::count(dimacs, '\n'), dimacs);
        for (std::size_t via = 0; via < size; ++via) {
            distances[via][via] = 0;
            for (std::vector<double>& row : distances) {
                for (std::size_t to = 0; to < size; ++to)
                    row[to] = std::min(row[to], row[via] + distances[via][to]);
            }
        }
    }

    void add_arc(std::size_t from, std::size_t to, std::uint64_t cost) {
        dimacs += fmt::format("a {} {} {}\n", from + 1, to + 1, cost);
        distances[from][to] = std::min(distances[from][to], static_cast<double>(cost));
    }

    std::mt19937 random;
    std::size_t size;
    std::string dimacs;
    std::vector<std::vector<double>> distances;
};

std::optional<double> if_finite(double cost) {
    return std::isinf(cost) ? std::nullopt : std::optional(cost);
}

}  // namespace

BOOST_AUTO_TEST_CASE(corners_agree_with_dijkstra) {
    for (std::uint32_t seed = 0; seed < 240; ++seed) {
        const TerrainCase map = seed % 2 == 0 ? built_up_map(seed)
                                              : random_map(seed, 1 + seed * 7 % 41, 1 + seed % 37,
                                                           seed % 9 * 5, seed % 10 == 1 ? 30 : 0);
        BOOST_TEST_INFO_SCOPE(map);
        const auto problem = map.pose();
        check_cost(*problem, map.answer().cost);
        check_random_queries(*problem, seed, 40);
    }
}

BOOST_AUTO_TEST_CASE(other_pieces_and_costs_agree_with_dijkstra) {
    int checked = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        TerrainCase terrain = seed % 2 == 0 ? TerrainCase::random(seed, 16) : TerrainCase::varied(seed, 16);
        if (terrain.goals.empty() || terrain.battery || terrain.wants_any) continue;
        terrain.goals.resize(1);
        BOOST_TEST_INFO_SCOPE(terrain);
        const auto problem = terrain.pose();
        check_cost(*problem, terrain.answer().cost);
        check_random_queries(*problem, seed, 10);
        ++checked;
    }
    BOOST_TEST(checked > 150);
}

BOOST_AUTO_TEST_CASE(graphs_agree_with_floyd_warshall) {
    const TemporaryFolder folder;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        RandomGraph graph(seed);
        BOOST_TEST_INFO_SCOPE(graph.dimacs);
        std::vector<double> costs;
        std::string queries = "p aux sp p2p 20\n";
        while (costs.size() < 20) {
            const std::size_t start = graph.random() % graph.size;
            const std::size_t goal = graph.random() % graph.size;
            queries += fmt::format("q {} {}\n", start + 1, goal + 1);
            costs.push_back(graph.distances[start][goal]);
        }
        const std::string file = folder.write("graph.gr", graph.dimacs);
        const host::Input input = open_file(folder.write("graph.p2p", queries));
        for (std::size_t row = 0; row < costs.size(); ++row)
            check_cost(*input.problems->problem(row), if_finite(costs[row]));

        const std::size_t middle = graph.size / 2;
        const host::Input either = open_file(
            file,
            {{"from", "1"}, {"goal", std::to_string(middle + 1)}, {"goal", std::to_string(graph.size)}});
        check_cost(*either.problems->problem(0),
                   if_finite(std::min(graph.distances[0][middle], graph.distances[0].back())));
    }
}

BOOST_AUTO_TEST_CASE(a_hub_and_a_clique_are_too_crowded_to_contract) {
    std::string edges;
    for (int from = 0; from < 320; ++from) {
        for (int to = 0; to < from; ++to)
            edges += fmt::format("n{} n{} {}\n", from, to, (from - to) * (from - to));
    }
    for (int leaf = 0; leaf < 2000; ++leaf) edges += fmt::format("n0 leaf{} 2\n", leaf);
    check_cost(*from_text(edges, {{"from", "leaf7"}, {"to", "n319"}}), 321);
}

BOOST_AUTO_TEST_CASE(a_map_may_have_no_corners_and_very_long_sides) {
    check_cost(*board({{"piece", "octile-mover"}, {"size", "2x70000"}, {"from", "0,0"}, {"to", "1,69999"}}),
               69998 + std::sqrt(2));
}

BOOST_AUTO_TEST_CASE(the_counts_are_the_ends_and_the_distances_looked_up) {
    // Each end has the corner above it, and the table is read once.
    const host::Record record = solve(*from_text("type octile\nheight 2\nwidth 5\nmap\n.....\n.@@@.\n",
                                                 {{"from", "0,1"}, {"to", "4,1"}}),
                                      "hierarchy")
                                    .record;
    BOOST_TEST(record.cost.value() == 6);
    BOOST_TEST(record.expanded == 3U);
    BOOST_TEST(record.generated == 4U);
    BOOST_TEST(record.max_frontier == 2U);
}

BOOST_AUTO_TEST_CASE(it_says_why_it_does_not_fit) {
    const std::vector<std::pair<std::shared_ptr<const Problem>, std::string>> refused{
        {board({{"piece", "king"}, {"from", "a1"}, {"to", "b2"}, {"to", "c3"}}), "one goal"},
        {board({{"piece", "queen"}, {"size", "500x500"}, {"from", "0,0"}, {"to", "1,2"}}), "too many moves"},
        {from_text("A B 1\nB C 1\n", {{"from", "A"}, {"to", "B"}, {"to", "C"}}), "one goal"}};
    for (const auto& [problem, reason] : refused) {
        const host::Result result = solve(*problem, "hierarchy");
        BOOST_TEST(status_of(result) == "unsupported");
        BOOST_TEST(result.record.message.find(reason) != std::string::npos, result.record.message);
    }
}

BOOST_AUTO_TEST_CASE(a_limit_during_set_up_leaves_nothing_half_built) {
    for (const char* piece : {"octile-mover", "robot"}) {
        BOOST_TEST_INFO_SCOPE(piece);
        TerrainCase map = random_map(1, 80, 80, 10);
        map.piece = piece;
        const auto problem = map.pose();
        BOOST_TEST(status_of(solve(*problem, "hierarchy", {.limits = {.seconds = 1e-3}})) == "time-limit");
        BOOST_TEST(status_of(solve(*problem, "hierarchy", {.limits = {.memory_bytes = 500'000}})) ==
                   "memory-limit");
        const host::Record first = solve(*problem, "hierarchy").record;
        BOOST_TEST(first.cost.value() == solve(*problem, "uniform-cost").record.cost.value());
        BOOST_TEST(first.setup_seconds > 0);
        BOOST_TEST(solve(*problem, "hierarchy").record.setup_seconds == 0);
    }
}

BOOST_AUTO_TEST_CASE(runs_that_a_limit_stops_add_up_to_the_same_hierarchy) {
    /// Lets each run check its limits only so many times.
    struct Impatient final : host::Overseer {
        std::optional<host::Status> check(const host::Limits& /*limits*/,
                                          host::Clock::duration /*elapsed*/) override {
            return ++checks % 150 == 0 ? std::optional(host::Status::time_limit) : std::nullopt;
        }
        int checks = 0;
    } overseer;
    const TerrainCase map = random_map(3, 300, 300, 20);
    const std::string algorithm = "hierarchy,effort=0.3";
    const host::Record whole = solve(*map.pose(), algorithm).record;
    const auto problem = map.pose();
    host::Record pieced;
    int runs = 0;
    for (; !pieced.cost && runs < 50; ++runs)
        pieced = solve(*problem, algorithm, {.overseer = &overseer}).record;
    BOOST_TEST(runs > 2);
    BOOST_TEST(pieced.cost.value() == whole.cost.value());
    BOOST_TEST(pieced.generated == whole.generated);
}
