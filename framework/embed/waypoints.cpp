#include "embed/waypoints.hpp"

#include <cmath>
#include <cstdlib>

namespace foray::host {
namespace {

/// What a straight walk between two centres costs: its length in each cell, times that cell's cost. Nothing
/// if it touches a wall, even at a corner.
std::optional<double> straight_cost(const detail::ChangingMap& map, Square from, Square to) {
    const Board& board = map.seen_from(from);
    const auto [dx, dy] = to - from;
    const Offset across{dx < 0 ? -1 : 1, 0};
    const Offset down{0, dy < 0 ? -1 : 1};
    // Progress runs from 0 to `end`, in units that make every crossing of a grid line a whole number.
    const std::int64_t per_column = 2 * std::int64_t{std::max(std::abs(dy), 1)};
    const std::int64_t per_row = 2 * std::int64_t{std::max(std::abs(dx), 1)};
    const std::int64_t end = per_column * per_row / 2;
    std::int64_t next_column = dx == 0 ? end : per_column / 2;
    std::int64_t next_row = dy == 0 ? end : per_row / 2;
    double sum = 0;
    Square cell = from;
    for (std::int64_t progress = 0; board.is_open(cell);) {
        const std::int64_t leaves = std::min({next_column, next_row, end});
        sum += static_cast<double>(leaves - progress) * map.cost_of(cell);
        if (leaves == end) return sum / static_cast<double>(end) * std::hypot(dx, dy);
        progress = leaves;
        if (next_column == next_row && !(board.is_open(cell + across) && board.is_open(cell + down))) break;
        if (next_column == progress) {
            cell = cell + across;
            next_column += per_column;
        }
        if (next_row == progress) {
            cell = cell + down;
            next_row += per_row;
        }
    }
    return std::nullopt;
}

bool goes_straight_on(Square before, Square here, Square after) {
    return here - before == after - here;
}

}  // namespace

std::vector<Square> waypoints(const detail::ChangingMap& map, std::span<const Square> path) {
    struct Waypoint {
        Square cell;
        /// Of the walk from the waypoint before. Nothing for a move that no walker can follow, such as a leap
        /// over a wall; both its ends stay.
        std::optional<double> cost;
    };
    constexpr double rounding = 1 + 1e-12;
    std::vector<Waypoint> kept;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const Square cell = path[step];
        if (step > 0 && step + 1 < path.size() && goes_straight_on(path[step - 1], cell, path[step + 1]))
            continue;
        std::optional<double> cost = kept.empty() ? std::nullopt : straight_cost(map, kept.back().cell, cell);
        while (cost && kept.back().cost) {
            const std::optional<double> shortcut = straight_cost(map, kept[kept.size() - 2].cell, cell);
            if (!shortcut || *shortcut > (*kept.back().cost + *cost) * rounding) break;
            kept.pop_back();
            cost = shortcut;
        }
        kept.push_back({cell, cost});
    }
    std::vector<Square> cells(kept.size());
    std::ranges::transform(kept, cells.begin(), &Waypoint::cell);
    return cells;
}

}  // namespace foray::host
