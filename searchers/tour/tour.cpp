#include "distances/route_builder.hpp"
#include "local/first_order.hpp"
#include "solver.hpp"

#include <foray/general_terrain.hpp>
#include <foray/searcher.hpp>

#include <optional>
#include <set>

namespace foray::tour {
namespace {

/// Up to here A* is quick too, and its counts are what a course asks for.
constexpr std::size_t most_goals_for_state_search = 10;
/// Past this many squares times strides, A*'s heuristic alone takes longer than a whole tour.
constexpr std::size_t most_moves_for_state_search = std::size_t{1} << 20U;

bool outruns_state_search(const Terrain& terrain) {
    const std::size_t goals = terrain.goals().size();
    return goals > most_goals_for_state_search ||
           (goals > 1 &&
            terrain.board().square_count() * terrain.strides().size() > most_moves_for_state_search);
}

/// All that a move may cost, or nothing where the squares have a say in that.
std::set<Cost> move_costs(const Problem& problem, const Terrain& terrain) {
    if (problem.cost_range().is_uniform()) return {problem.cost_range().least};
    std::set<Cost> costs;
    if (!terrain.is_plain()) return costs;
    for (const Stride& stride : terrain.strides()) costs.insert(stride.cost);
    return costs;
}

/// A square's place on the Z-order curve, along which near squares mostly stay near.
std::uint64_t z_order(Square square) {
    std::uint64_t place = 0;
    for (int bit = 0; (square.x | square.y) >> bit != 0; ++bit) {
        place |= static_cast<std::uint64_t>((square.x >> bit & 1) | (square.y >> bit & 1) << 1) << 2 * bit;
    }
    return place;
}

/// One run: turns the terrain into distances for the solver, and its orders back into plans.
class TourRun final : public Supervisor {
public:
    explicit TourRun(Search& search)
        : search_(search),
          terrain_(*general_terrain(search.problem())),
          sites_(terrain_.remaining_goals(search.problem().start())) {
        visits_cost_ = terrain_.visit_cost() * std::ssize(sites_);
        std::erase(sites_, terrain_.start_square());
        std::ranges::sort(sites_, {}, z_order);
        sites_.insert(sites_.begin(), terrain_.start_square());

        const std::set<Cost> costs = move_costs(search.problem(), terrain_);
        if (costs.size() == 1) {
            length_cost_ = *costs.begin();
            explorer_ = make_wave_explorer(search, terrain_, sites_);
        } else {
            move_lengths_.assign(costs.begin(), costs.end());
            explorer_ = make_cost_explorer(search, terrain_, sites_);
        }
    }

    void run() {
        const bool symmetric = terrain_.piece().is_reversible() && terrain_.is_plain();
        DistanceTable table(*explorer_, static_cast<int>(sites_.size()), symmetric, search_.memory());
        routes_.emplace(*explorer_, sites_, symmetric);
        const auto first = first_order(table);
        if (const auto* obstacle = std::get_if<Obstacle>(&first)) return explain(*obstacle);
        if (!solve(table, std::get<std::vector<int>>(first), move_lengths_, *this)) {
            search_.give_up(
                "the plan has stopped improving, and the gap to its lower bound cannot be closed");
        }
    }

private:
    void explain(Obstacle obstacle) {
        const std::string one = terrain_.square_name(sites_[obstacle.one]);
        const std::string other = terrain_.square_name(sites_[obstacle.other]);
        if (obstacle.one != 0) {
            search_.prove_unsolvable("neither of the goals at " + one + " and " + other +
                                     " can be reached from the other");
        } else if (!search_.is_proved_unsolvable()) {
            search_.prove_unsolvable("the goal at " + other + " cannot be reached from " + one);
        }
    }

    void poll() override {
        if (++polls_ % 8 == 0) search_.poll();
    }
    std::pmr::memory_resource* memory() override { return search_.memory(); }

    void on_better_order(std::span<const int> order) override {
        const std::vector<Square> route = routes_->route_through(order);
        const std::size_t plan_bytes =
            (route.size() + sites_.size()) * search_.problem().start().size_bytes();
        search_.expect_memory(2 * plan_bytes);  // the plan before is still held
        search_.found(terrain_.plan_along(route));
    }

    void on_better_bound(Length bound) override {
        search_.raise_lower_bound(bound * length_cost_ + visits_cost_);
    }

    void on_branch_node(int children, std::size_t open_nodes) override {
        search_.count_expansion({}, 0, 0, children);
        search_.count_frontier(open_nodes);
    }

    Search& search_;
    const Terrain& terrain_;
    std::vector<Square> sites_;
    Cost visits_cost_ = 0;
    Cost length_cost_ = 1;  ///< The cost of one unit of Length.
    std::vector<Length> move_lengths_{1};
    std::unique_ptr<Explorer> explorer_;
    std::optional<RouteBuilder> routes_;
    unsigned polls_ = 0;
};

class Tour final : public Searcher {
public:
    Fit fit(const Task& task) const override {
        const auto* terrain = general_terrain(task.problem());
        if (terrain == nullptr)
            return Fit::refuse(
                "it needs a piece that must visit every goal on a board, grid or map, with no battery");
        const bool proof_may_be_slow = terrain->goals().size() > most_goals_for_state_search;
        return {Promise::complete | Promise::optimal | promise_if(proof_may_be_slow, Promise::anytime),
                outruns_state_search(*terrain) ? 100 : 0};
    }

    void run(Search& search) const override { TourRun(search).run(); }
};

}  // namespace
}  // namespace foray::tour

FORAY_PLUGIN(registrar) {
    registrar.add<foray::tour::Tour>(
        {.name = "tour",
         .summary = "Finds the best order of many goals from the true distances between them",
         .promises = "Complete and optimal for every piece. Stopped by a limit, it returns its best plan and "
                     "a lower bound."});
}
