#pragma once

#include <foray/octile.hpp>
#include <foray/terrain.hpp>

#include <string_view>

namespace foray {

/// Empty if the problem's moves are just the eight single steps over its LandCells, cutting no corner.
inline std::string_view why_no_octile_map(const Problem& problem) {
    const auto* terrain = problem.as<Terrain>();
    const auto* land = problem.as<LandCells>();
    if (terrain == nullptr || land == nullptr)
        return "it needs a board, grid or map with no costs on its cells and the usual rules";
    if (terrain->piece().as<OctileRule>() == nullptr)
        return "it needs the eight directions of the piece octile-mover";
    if (const CostRange costs = problem.cost_range();
        !terrain->is_plain() && (costs.least != step_cost || costs.greatest != diagonal_cost))
        return "it needs cells that all cost the same";
    if (terrain->board().is_pass_through()) return "it cannot cut corners, as --pass-through allows";
    const Square start = terrain->start_square();
    if (terrain->board().is_open(start) && land->land_cells()[terrain->board().index(start)] != 0)
        return "it cannot start on water";
    return {};
}

}  // namespace foray
