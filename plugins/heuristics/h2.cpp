#include <foray/heuristic.hpp>
#include <foray/toolkit/spanning_tree.hpp>
#include <foray/toolkit/straight_line.hpp>

using namespace foray;

namespace {

struct GoalDistance {
    std::span<const Square> goals;
    StraightLine distance;

    Cost operator()(std::size_t from, std::size_t to) const { return distance(goals[from], goals[to]); }
};

/// The bound of `mst`, on straight lines in place of true distances.
class StraightSpanningTree final : public Heuristic {
public:
    static Fit fit(const Task& task) { return fit_on_terrain(task, Promise::consistent, 20); }

    explicit StraightSpanningTree(Context& context)
        : terrain_(*context.problem().as<Terrain>()),
          distance_(terrain_),
          trees_(context, terrain_, {terrain_.goals(), distance_}) {}

    Cost estimate(State state) override {
        const Square here = terrain_.position(state);
        Cost nearest = infinite_cost;
        terrain_.for_each_remaining(state, [&](std::size_t goal) {
            nearest = std::min(nearest, distance_(here, terrain_.goals()[goal]));
        });
        return nearest == infinite_cost ? 0 : nearest + trees_.weight(state);
    }

private:
    const Terrain& terrain_;
    StraightLine distance_;
    SpanningTrees<GoalDistance> trees_;
};

}  // namespace

FORAY_PLUGIN(registrar) {
    add_heuristic<StraightSpanningTree>(
        registrar, {.name = "h2",
                    .summary = "Straight line to the nearest goal plus a spanning tree of the goals",
                    .promises = "Consistent for every piece."});
}
