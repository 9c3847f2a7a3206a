#include <foray/heuristic.hpp>
#include <foray/toolkit/spanning_tree.hpp>
#include <foray/toolkit/square_distances.hpp>
#include <foray/toolkit/terrain_fit.hpp>

using namespace foray;

namespace {

/// A route through the goals is a spanning tree of them, so it costs at least as much as the lightest one:
/// M. Held and R. Karp, "The traveling-salesman problem and minimum spanning trees" (1970).
class MinimumSpanningTree final : public Heuristic {
public:
    /// It keeps a distance for each goal and square, so it is not taken unasked where those are very many.
    /// Nor is it for one goal, where measuring them is the whole search.
    static Fit fit(const Task& task) {
        constexpr std::size_t most_distances = 20'000'000;
        const auto* terrain = general_terrain(task.problem());
        const std::size_t goals = terrain != nullptr ? terrain->goals().size() : 0;
        const bool pays = goals > 1 && goals * terrain->board().square_count() <= most_distances;
        return fit_on_general_terrain(task, Promise::consistent, pays ? 60 : 0);
    }

    explicit MinimumSpanningTree(Context& context)
        : terrain_(*general_terrain(context.problem())), trees_(context, terrain_, {this}) {
        context.expect_memory(terrain_.goals().size() * terrain_.board().square_count() * sizeof(Cost));
        for (const Square goal : terrain_.goals()) {
            context.poll();
            to_goal_.emplace_back(context, terrain_, SquareDistances::Direction::inward)
                .start_at(terrain_.board().index(goal));
        }
    }

    Cost estimate(State state) override {
        const Square here = terrain_.position(state);
        Cost nearest = infinite_cost;
        Cost farthest = 0;
        Cost visits = 0;
        terrain_.for_each_remaining(state, [&](std::size_t goal) {
            const Cost way = distance(here, goal);
            nearest = std::min(nearest, way);
            farthest = std::max(farthest, way);
            visits += terrain_.visit_cost();
        });
        if (farthest == infinite_cost) return infinite_cost;
        return nearest == infinite_cost ? 0
                                        : std::min(nearest + trees_.weight(state) + visits, infinite_cost);
    }

private:
    /// A route may join two goals in either direction, so only the shorter is sure to be paid.
    struct EdgeWeight {
        MinimumSpanningTree* tree;

        Cost operator()(std::size_t one, std::size_t other) const {
            const std::span<const Square> goals = tree->terrain_.goals();
            return std::min(tree->distance(goals[one], other), tree->distance(goals[other], one));
        }
    };

    Cost distance(Square from, std::size_t goal) {
        return to_goal_[goal].distance(terrain_.board().index(from));
    }

    const Terrain& terrain_;
    std::vector<SquareDistances> to_goal_;
    SpanningTrees<EdgeWeight> trees_;
};

}  // namespace

FORAY_PLUGIN(registrar) {
    add_heuristic<MinimumSpanningTree>(
        registrar,
        {.name = "mst",
         .summary = "Nearest goal plus a spanning tree of the goals, by true distances, plus the visits left",
         .promises = "Consistent for every piece."});
}
