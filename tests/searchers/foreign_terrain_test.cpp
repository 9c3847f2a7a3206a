// Every shipped searcher and heuristic on a Terrain that someone else wrote.
#include "random_map.hpp"
#include "support/problems.hpp"

#include <foray/heuristic.hpp>
#include <foray/octile.hpp>
#include <foray/searcher.hpp>
#include <foray/terrain.hpp>

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

struct Tolls {
    Cost percent;  ///< Of the usual cost, for entering a square with a toll.
    bool states_cost_range;

    Cost on(Square square, Cost cost) const {
        return (square.x * 7 + square.y * 3) % 5 < 2 ? cost * percent / 100 : cost;
    }
};

/// A shipped terrain with tolls on two squares in five. It has no predecessors, and passes its cells on.
class TollTerrain final : public Problem, public Terrain {
public:
    TollTerrain(const std::shared_ptr<const Problem>& free, Tolls tolls)
        : TollTerrain(free, *free->as<Terrain>(), tolls) {}

    const void* capability(std::string_view wanted) const override {
        return wanted == LandCells::id ? free_->capability(wanted) : offer<Terrain>(this, wanted);
    }

    State start() const override { return free_->start(); }
    bool is_goal(State state) const override { return free_->is_goal(state); }
    void successors(State state, Successors& out) const override {
        Successors untolled(state.size());
        free_->successors(state, untolled);
        for (const auto [next, cost] : untolled)
            out.add(next, position(next) == position(state) ? cost : tolls_.on(position(next), cost));
    }
    std::string state_name(State state) const override { return free_->state_name(state); }
    Cost cost_unit() const override { return step_cost; }
    CostRange cost_range() const override {
        if (!tolls_.states_cost_range) return {};
        const auto [least, greatest] = free_->cost_range();
        return {std::min(least, tolls_.on({}, least)), std::max(greatest, tolls_.on({}, greatest))};
    }

    const Piece& piece() const override { return terrain_.piece(); }
    std::span<const Stride> strides() const override { return terrain_.strides(); }
    bool is_plain() const override { return false; }
    void moves(Square from, std::vector<Move>& out) const override {
        const std::size_t first = out.size();
        terrain_.moves(from, out);
        for (Move& move : std::span(out).subspan(first)) move.cost = tolls_.on(move.to, move.cost);
    }
    void moves_into(Square target, std::vector<Move>& out) const override {
        const std::size_t first = out.size();
        terrain_.moves_into(target, out);
        for (Move& move : std::span(out).subspan(first)) move.cost = tolls_.on(target, move.cost);
    }
    bool has_chess_notation() const override { return terrain_.has_chess_notation(); }
    std::string square_name(Square square) const override { return terrain_.square_name(square); }
    Square parse_square(std::string_view name) const override { return terrain_.parse_square(name); }
    Plan plan_along(std::span<const Square> route) const override { return terrain_.plan_along(route); }
    std::unique_ptr<Problem> posed(Square start, std::vector<Square> goals) const override {
        return std::make_unique<TollTerrain>(terrain_.posed(start, std::move(goals)), tolls_);
    }

private:
    TollTerrain(std::shared_ptr<const Problem> free, const Terrain& terrain, Tolls tolls)
        : Terrain(terrain.board(), terrain.start_square(), {terrain.goals().begin(), terrain.goals().end()},
                  terrain.visit_cost()),
          free_(std::move(free)),
          terrain_(terrain),
          tolls_(tolls) {}

    std::shared_ptr<const Problem> free_;
    const Terrain& terrain_;
    Tolls tolls_;
};

std::vector<std::string> every_algorithm() {
    std::vector<std::string> algorithms;
    for (const auto* searcher : shipped().of_kind(Searcher::kind))
        algorithms.push_back(searcher->description.name);
    for (const auto* heuristic : shipped().of_kind(HeuristicFactory::kind))
        algorithms.push_back("a-star:" + heuristic->description.name);
    return algorithms;
}

}  // namespace

BOOST_AUTO_TEST_CASE(nothing_is_wrongly_proved_on_foreign_terrain) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Tolls tolls = std::array<Tolls, 3>{{{3000, true}, {3000, false}, {10, true}}}.at(seed % 3);
        const TerrainCase terrain = TerrainCase::random(seed, 7);
        const TollTerrain problem(terrain.pose(), tolls);
        const std::optional<double> best = solve(problem, "uniform-cost").record.cost;
        for (const std::string& algorithm : every_algorithm()) {
            const host::Record record = solve(problem, algorithm, {.limits = {.generated = 100'000}}).record;
            BOOST_TEST_INFO_SCOPE(algorithm << ": " << record.message << ", seed " << seed << '\n'
                                            << terrain);
            BOOST_TEST((record.status != host::Status::failed));
            BOOST_TEST((record.status != host::Status::unsolvable || !best));
            if (record.optimal) BOOST_TEST((record.cost == best));
            if (best) BOOST_TEST(record.lower_bound.value_or(0) <= *best);
            if (algorithm == "tour" || (algorithm == "a-star:mst" && tolls.percent > 100))
                BOOST_TEST(record.optimal == best.has_value());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_tour_names_the_goal_that_is_cut_off) {
    const TerrainCase map{.kind = TerrainCase::Kind::map,
                          .piece = "octile-mover",
                          .rows = {"..#.", "..#."},
                          .start = {0, 0},
                          .goals = {{1, 1}, {3, 0}}};
    BOOST_TEST(solve(TollTerrain(map.pose(), {200, true}), "tour").record.message ==
               "the goal at 3,0 cannot be reached from 0,0");
}

BOOST_AUTO_TEST_CASE(distances_are_measured_once_however_far_apart_costs_are) {
    TerrainCase map = random_map(1, 80, 80, 10);
    for (const Square goal : {Square{3, 70}, Square{70, 3}}) {
        map.rows[goal.y][goal.x] = '.';
        map.goals.push_back(goal);
    }
    const TollTerrain problem(map.pose(), {1700, false});
    const host::Record record = solve(problem, "a-star:mst", {.limits = {.seconds = 60}}).record;
    BOOST_TEST((record.optimal && record.cost == solve(problem, "uniform-cost").record.cost));
}
