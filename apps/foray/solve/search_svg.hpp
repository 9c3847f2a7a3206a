#pragma once

#include "run/runner.hpp"

#include <foray/cell_costs.hpp>
#include <foray/geometry.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace foray::app {

/// A picture of the route over a heat map of `expansions`, which has a count for each square.
/// `costs` is null on plain terrain.
std::string search_svg(const Geometry& geometry, const CellCosts* costs,
                       std::span<const std::uint64_t> expansions, const host::Result& result);

}  // namespace foray::app
