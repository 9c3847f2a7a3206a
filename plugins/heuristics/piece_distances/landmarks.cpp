#include "farthest_goal.hpp"
#include "heuristics.hpp"
#include "plane_distance.hpp"

#include <foray/heuristic.hpp>
#include <foray/preprocessing.hpp>
#include <foray/toolkit/square_distances.hpp>

namespace foray::distances {
namespace {

using Direction = SquareDistances::Direction;

void measure_all(SquareDistances& distances, std::uint32_t from) {
    distances.start_at(from);
    while (distances.radius() != infinite_cost) distances.widen();
}

/// Each square's distance from the first square of its region, and so a measure of how large that is. With
/// one-way moves regions overlap, so the work is capped.
std::pmr::vector<Cost> depths_in_regions(Context& context, const Board& board, SquareDistances& outward) {
    std::pmr::vector<Cost> depths(board.square_count(), -1, context.memory());
    std::size_t work = 0;
    for (std::uint32_t seed = 0; seed < depths.size() && work < 4 * depths.size(); ++seed) {
        if (depths[seed] >= 0 || !board.is_open(board.square(seed))) continue;
        measure_all(outward, seed);
        work += outward.reached().size();
        for (const std::uint32_t square : outward.reached())
            depths[square] = std::max(depths[square], outward.so_far(square));
    }
    return depths;
}

/// True distances between every square and a few landmarks, each chosen as far from the others as can be.
/// They depend on the map and the piece alone, so counts do not depend on the order of the queries.
class LandmarkTable {
public:
    LandmarkTable(Context& context, const Terrain& terrain, std::size_t count)
        : count_(count), is_symmetric_(terrain.is_plain() && terrain.piece().is_reversible()) {
        const std::size_t squares = terrain.board().square_count();
        context.expect_memory(squares * (columns() + 5) * sizeof(Cost));
        SquareDistances outward(context, terrain, Direction::outward);
        std::optional<SquareDistances> inward;
        if (!is_symmetric_) inward.emplace(context, terrain, Direction::inward);
        std::pmr::vector<Cost> to_nearest_landmark = depths_in_regions(context, terrain.board(), outward);
        std::pmr::vector<bool> has_landmark(squares, false, context.memory());
        distances_.assign(squares * columns(), infinite_cost);

        for (std::size_t landmark = 0; landmark < count_; ++landmark) {
            const auto farthest = std::max_element(to_nearest_landmark.begin(), to_nearest_landmark.end());
            if (*farthest <= 0) break;
            const auto fill = [&](SquareDistances& measured, std::size_t column) {
                measure_all(measured, static_cast<std::uint32_t>(farthest - to_nearest_landmark.begin()));
                for (const std::uint32_t square : measured.reached()) {
                    const Cost distance = distances_[square * columns() + column] = measured.so_far(square);
                    to_nearest_landmark[square] =
                        has_landmark[square] ? std::min(to_nearest_landmark[square], distance) : distance;
                    has_landmark[square] = true;
                }
            };
            fill(outward, landmark);
            if (inward) fill(*inward, count_ + landmark);
        }
    }

    /// By the triangle inequality. A landmark that reaches the square and not the goal, or that the goal
    /// reaches and the square does not, proves that there is no route.
    Cost bound(std::uint32_t square, std::uint32_t goal) const {
        const Cost* const here = &distances_[square * columns()];
        const Cost* const there = &distances_[goal * columns()];
        const std::size_t inward = columns() - count_;
        Cost bound = 0;
        for (std::size_t each = 0; each < count_; ++each)
            bound = std::max({bound, there[each] - here[each], here[inward + each] - there[inward + each]});
        return bound > infinite_cost / 2 ? infinite_cost : bound;
    }

private:
    std::size_t columns() const { return is_symmetric_ ? count_ : 2 * count_; }

    std::size_t count_;
    bool is_symmetric_;
    /// For each square, its distances from the landmarks; then those to them, unless they are the same.
    std::vector<Cost> distances_;
};

/// ALT: A. Goldberg and C. Harrelson, "Computing the shortest path: A* search meets graph theory" (2005).
class Landmarks final : public Heuristic {
public:
    /// One query never repays the table, so it is not taken unasked.
    static Fit fit(const Task& task) { return fit_on_general_terrain(task, Promise::consistent); }

    explicit Landmarks(Context& context)
        : terrain_(*general_terrain(context.problem())),
          plane_(PlaneDistance::of(context)),
          table_(
              preprocessed(context, "piece-distances/landmarks=" + context.options().text("landmarks"), [&] {
                  return LandmarkTable(context, terrain_,
                                       static_cast<std::size_t>(context.options().integer("landmarks")));
              })) {}

    Cost estimate(State state) override {
        return farthest_goal(terrain_, state, [&](Square here, std::size_t goal) {
            const Square target = terrain_.goals()[goal];
            return std::max(plane_(target - here),
                            table_.bound(terrain_.board().index(here), terrain_.board().index(target)));
        });
    }

private:
    const Terrain& terrain_;
    const PlaneDistance& plane_;
    const LandmarkTable& table_;
};

}  // namespace

void add_landmarks(Registrar& registrar) {
    add_heuristic<Landmarks>(
        registrar,
        {.name = "landmarks",
         .summary = "Differences of true distances to a few far squares, measured once a map",
         .options = {{.name = "landmarks",
                      .type = OptionType::integer,
                      .fallback = "8",
                      .summary = "how many; each takes 8 bytes a square, or 16 with costs or one-way moves",
                      .minimum = 1,
                      .maximum = 256}},
         .promises = "Consistent for every piece, one-way pieces included."});
}

}  // namespace foray::distances
