#include <foray/heuristic.hpp>
#include <foray/toolkit/straight_line.hpp>

#include <algorithm>

using namespace foray;

namespace {

/// The length of the tour that always goes on to the nearest goal.
class NearestNeighbourTour final : public Heuristic {
public:
    static Fit fit(const Task& task) { return fit_on_terrain(task, Promise::none); }

    explicit NearestNeighbourTour(Context& context)
        : context_(context), terrain_(*context.problem().as<Terrain>()), distance_(terrain_) {}

    Cost estimate(State state) override {
        Square here = terrain_.position(state);
        Cost total = 0;
        for (std::vector<Square> goals = terrain_.remaining_goals(state); !goals.empty();) {
            if (goals.size() % 64 == 0) context_.poll();
            const auto nearest = std::min_element(goals.begin(), goals.end(), [&](Square left, Square right) {
                return distance_(here, left) < distance_(here, right);
            });
            total = std::min(total + distance_(here, *nearest), infinite_cost);
            here = *nearest;
            goals.erase(nearest);
        }
        return total;
    }

private:
    Context& context_;
    const Terrain& terrain_;
    StraightLine distance_;
};

}  // namespace

FORAY_PLUGIN(registrar) {
    add_heuristic<NearestNeighbourTour>(
        registrar, {.name = "h2-greedy",
                    .summary = "Straight lines from each goal to the nearest next; inadmissible",
                    .promises = "None: it overestimates where the nearest goal is the wrong one to take."});
}
