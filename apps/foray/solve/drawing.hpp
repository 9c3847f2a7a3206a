#pragma once

#include <foray/cell_costs.hpp>
#include <foray/geometry.hpp>

#include <string>

namespace foray::app {

/// The terrain with the plan's route on it; `costs` and `plan` may be null. Large terrain is cropped to the
/// route, and where even that is too large for a terminal the result is a line that says so.
std::string draw_route(const Geometry& geometry, const CellCosts* costs, const Plan* plan);

}  // namespace foray::app
