#pragma once

#include <foray/context.hpp>
#include <foray/general_terrain.hpp>

#include <algorithm>

namespace foray {

namespace detail {
/// Whether the problem's own `cost_range` shows a move that is cheaper than every stride. No bound that is
/// worked out from the strides holds then.
inline bool undercuts_strides(const Problem& problem, const Terrain& terrain) {
    const Cost least = problem.cost_range().least;
    return least > 0 && least != terrain.visit_cost() && !terrain.strides().empty() &&
           std::ranges::all_of(terrain.strides(), [&](Stride stride) { return least < stride.cost; });
}
}  // namespace detail

/// The Fit of a heuristic that needs nothing but `general_terrain`: these promises there, and a refusal
/// elsewhere.
inline Fit fit_on_general_terrain(const Task& task, Promise promises, int rank = 0) {
    const Terrain* terrain = general_terrain(task.problem());
    if (terrain == nullptr) return Fit::refuse("it needs a piece on a board, grid or map");
    return {detail::undercuts_strides(task.problem(), *terrain) ? Promise::none : promises, rank};
}

/// The same for one that needs Terrain itself. On other terrain it is run through the problem's Relaxation.
inline Fit fit_on_terrain(const Task& task, Promise promises, int rank = 0) {
    if (task.problem().as<Terrain>() == nullptr)
        return Fit::refuse("it needs a piece on a board, grid or map");
    return fit_on_general_terrain(task, promises, rank);
}

}  // namespace foray
