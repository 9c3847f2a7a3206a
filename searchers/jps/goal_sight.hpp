#pragma once

#include "bit_map.hpp"

#include <algorithm>
#include <cstdlib>

namespace foray::jps {

/// Tells whether a jump point reaches the goal in one jump, so that no scan need look out for it.
class GoalSight {
public:
    GoalSight(const BitMap& map, Square goal) : goal_(goal) {
        for (Heading heading = 0; heading < heading_count; ++heading)
            clearances_[heading] = map.cursor(goal, heading).clearance();
    }

    /// Whether one of these diagonals meets the goal's row or column with nothing between there and the goal.
    [[gnu::always_inline]] bool is_reached(Square from, Diagonals diagonals) const {
        const auto [dx, dy] = goal_ - from;
        const int slant = std::min(std::abs(dx), std::abs(dy));
        const unsigned is_west = dx < 0;
        const unsigned is_south = dy > 0;
        const Heading diagonal = 2 * is_west + (is_west ^ is_south);
        const bool is_diagonal_clear = slant <= diagonals.length(diagonal);
        const bool is_row_clear = std::abs(dx) - slant <= clearances_[3 - 2 * is_west];
        const bool is_column_clear = std::abs(dy) - slant <= clearances_[2 - 2 * is_south];
        // One branch for all three, since only their conjunction is predictable.
        return is_diagonal_clear & is_row_clear & is_column_clear;
    }

private:
    Square goal_;
    std::array<int, heading_count> clearances_{};
};

}  // namespace foray::jps
