#include "random_map.hpp"
#include "support/problems.hpp"

#include <foray/terrain.hpp>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

/// Hears the estimate of the start, and whether f ever falls along an action.
struct EstimateWatch final : host::Tracer {
    void opened(State /*state*/, State parent, Cost g, Cost h, Cost /*priority*/) override {
        if (parent.empty()) at_start = static_cast<double>(h) / step_cost;
        is_consistent &= g + h >= parent_f;
    }
    void expanded(State /*state*/, Cost g, Cost h, std::size_t /*generated*/, bool /*is_backward*/) override {
        parent_f = g + h;
    }
    void iteration(Cost /*bound*/) override {}

    std::optional<double> at_start;
    Cost parent_f = 0;
    bool is_consistent = true;
};

const std::vector<std::string> leapers{"knight",   "king",     "weird",      "octile-mover",
                                       "betza:C",  "betza:Z",  "betza:fNbW", "betza:fF",
                                       "betza:R3", "betza:GN", "pawn"};

std::shared_ptr<const Problem> empty_board(const std::string& piece, int side, Square from, Square to) {
    return board({{"piece", piece},
                  {"size", std::to_string(side)},
                  {"from", fmt::format("{},{}", from.x, from.y)},
                  {"to", fmt::format("{},{}", to.x, to.y)}});
}

}  // namespace

BOOST_AUTO_TEST_CASE(open_board_is_exact_on_a_small_empty_board) {
    std::vector<std::string> pieces = leapers;
    pieces.insert(pieces.end(), {"queen", "bishop", "betza:NN"});
    for (const std::string& piece : pieces) {
        for (int square = 0; square < 64; ++square) {
            const auto problem = empty_board(piece, 8, {0, 0}, {square % 8, square / 8});
            EstimateWatch watch;
            const host::Record record = solve(*problem, "a-star:open-board", {.tracer = &watch}).record;
            BOOST_TEST((watch.at_start == solve(*problem, "uniform-cost").record.cost),
                       piece << " to " << square);
            BOOST_TEST(record.expanded == record.moves.value_or(0));
        }
    }
}

BOOST_AUTO_TEST_CASE(open_board_leads_straight_across_a_huge_board_in_little_memory) {
    for (const char* piece : {"knight", "king", "weird", "betza:Z"}) {
        const host::Record record = solve(*empty_board(piece, 3000, {7, 9}, {2900, 1701}), "",
                                          {.limits = {.memory_bytes = 8U << 20U}})
                                        .record;
        BOOST_TEST(record.algorithm == "a-star:open-board,ties=straight");
        BOOST_TEST(record.optimal);
        BOOST_TEST(record.expanded == record.moves.value());
    }
}

BOOST_AUTO_TEST_CASE(estimates_stay_consistent_among_walls_and_water) {
    std::vector<std::string> pieces = leapers;
    pieces.insert(pieces.end(), {"bishop", "betza:NN", "betza:gQ", "betza:pR", "betza:nN"});
    std::uint32_t seed = 0;
    for (const std::string& piece : pieces) {
        // The largest map is past the size that open-board measures in full.
        for (const int side : {9, 9, 20, 20, 40, 190}) {
            ++seed;
            if (side > 40 && std::count(leapers.begin(), leapers.end(), piece) == 0) continue;
            TerrainCase map = random_map(seed, side, side, 20, seed % 4 == 0 ? 10 : 0);
            map.piece = piece;
            const auto problem = map.pose();
            const std::optional<double> best = solve(*problem, "uniform-cost").record.cost;
            for (const char* algorithm : {"a-star:open-board", "a-star:landmarks,landmarks=3"}) {
                EstimateWatch watch;
                const host::Record record = solve(*problem, algorithm, {.tracer = &watch}).record;
                BOOST_TEST((record.cost == best && watch.is_consistent),
                           algorithm << ", " << piece << ", map " << seed);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(landmarks_see_round_a_wall_that_misleads_octile) {
    TerrainCase map = random_map(1, 40, 40, 0);
    map.rows[20].replace(0, 39, 39, '#');
    map.start = {0, 19};
    map.goals = {{0, 21}};
    const auto problem = map.pose();
    BOOST_TEST(5 * solve(*problem, "a-star:landmarks").record.expanded <
               solve(*problem, "a-star:octile").record.expanded);
}
