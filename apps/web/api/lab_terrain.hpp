#pragma once

#include <foray/errors.hpp>
#include <foray/terrain.hpp>

#include <fmt/format.h>

namespace foray::web {

/// The problem's terrain. Throws InputError if it has none, or one too large for the page.
inline const Terrain& lab_terrain(const Problem& problem) {
    constexpr int max_side = 2048;
    const auto* terrain = problem.as<Terrain>();
    if (terrain == nullptr) throw InputError("the lab shows only _#*@ grids and Moving AI maps");
    const Board& board = terrain->board();
    if (board.width() <= max_side && board.height() <= max_side) return *terrain;
    throw InputError(
        fmt::format("the lab shows at most {0}x{0} cells, not {1}x{2}; foray solve --svg draws more",
                    max_side, board.width(), board.height()));
}

}  // namespace foray::web
