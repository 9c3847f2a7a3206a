#include "solve/drawing.hpp"

#include "common/board_view.hpp"
#include "solve/cost_shades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace foray::app {
namespace {

constexpr int max_columns = 160;
constexpr int max_rows = 120;

std::vector<Square> route_of(const Geometry& geometry, const Plan* plan) {
    std::vector<Square> route{geometry.start_square()};
    for (std::size_t step = 1; plan != nullptr && step < plan->size(); ++step) {
        if (const Square square = geometry.position((*plan)[step]); square != route.back())
            route.push_back(square);
    }
    return route;
}

bool is_single_step(Offset offset) {
    return std::abs(offset.dx) <= 1 && std::abs(offset.dy) <= 1;
}

/// The mark of each square on the route: the move's number, or an arrow for the way it is left.
std::map<Square, std::string> route_marks(const Geometry& geometry, const std::vector<Square>& route,
                                          bool is_numbered) {
    static constexpr std::array<const char*, 9> arrows{"\\", "^", "/", "<", "", ">", "/", "v", "\\"};
    std::map<Square, std::string> marks;
    for (std::size_t move = 0; move < route.size(); ++move) {
        if (is_numbered) {
            marks.try_emplace(route[move], std::to_string(move));
        } else if (move + 1 < route.size()) {
            const Offset offset = route[move + 1] - route[move];
            marks[route[move]] = arrows.at(3 * (offset.dy + 1) + offset.dx + 1);
        }
    }
    for (const Square charger : geometry.chargers())
        marks[charger] = (is_numbered ? marks[charger] : "") + ':';
    for (const Square goal : geometry.goals()) marks[goal] = (is_numbered ? marks[goal] : "") + '*';
    if (!is_numbered || route.size() == 1) marks[route[0]] = "@";
    return marks;
}

/// One way to write the squares.
struct Style {
    std::size_t cell_width;
    std::function<std::string(Square, const std::string& mark)> open_cell;  ///< The mark may be empty.
    std::string wall = "#";
    std::string key = {};  ///< A line that explains it.
};

/// Each cost, followed by the square's mark.
Style style_with_costs(const Board& board, Window window, const CellCosts& costs, std::size_t mark_width,
                       bool is_numbered) {
    std::size_t cost_width = 1;
    for (int y = window.first.y; y <= window.last.y; ++y) {
        for (int x = window.first.x; x <= window.last.x; ++x) {
            if (board.is_open({x, y}))
                cost_width = std::max(cost_width, short_cost(costs.cost_of({x, y})).size());
        }
    }
    const std::size_t room = is_numbered ? mark_width + 1 : 1;
    const auto open_cell = [&costs, room, is_numbered](Square square, const std::string& mark) {
        return fmt::format("{}{:<{}}", short_cost(costs.cost_of(square)),
                           is_numbered && !mark.empty() ? '[' + mark + ']' : mark, room);
    };
    return {1 + cost_width + room, open_cell, '#' + std::string(room, ' ')};
}

/// A letter for each square off the route.
Style style_with_shades(const Board& board, const CellCosts& costs, std::size_t cell_width) {
    const CostShades shades(board, costs, 9);
    std::string key = "Costs:";
    for (std::size_t shade = 0; shade < shades.size(); ++shade)
        key += fmt::format("{} {} = {}", shade > 0 ? "," : "", static_cast<char>('a' + shade),
                           shades.label(shade));
    const auto open_cell = [&costs, shades](Square square, const std::string& mark) {
        return mark.empty() ? std::string(1, static_cast<char>('a' + shades.shade(costs.cost_of(square))))
                            : mark;
    };
    return {cell_width, open_cell, "#", key + '\n'};
}

std::string drawn(const Geometry& geometry, const std::map<Square, std::string>& marks, Window window,
                  const Style& style) {
    const Board& board = geometry.board();
    const bool is_chess = geometry.has_chess_notation();
    std::string text;
    if (window.width() < board.width() || window.height() < board.height())
        text = fmt::format("From {} to {}:\n", geometry.square_name(window.first),
                           geometry.square_name(window.last));
    const std::size_t rank_width = is_chess ? std::to_string(board.height()).size() : 0;
    for (int y = window.first.y; y <= window.last.y; ++y) {
        if (is_chess) text += fmt::format("{:>{}}", row_label(geometry, y), rank_width);
        for (int x = window.first.x; x <= window.last.x; ++x) {
            const auto mark = marks.find({x, y});
            const std::string cell = board.is_open({x, y})
                                         ? style.open_cell({x, y}, mark != marks.end() ? mark->second : "")
                                         : style.wall;
            text += fmt::format("{:>{}}", cell, style.cell_width);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    if (!is_chess) return text + style.key;
    text.append(rank_width, ' ');
    for (int x = window.first.x; x <= window.last.x; ++x)
        text += fmt::format("{:>{}}", column_label(geometry, x), style.cell_width);
    return text + '\n' + style.key;
}

}  // namespace

std::string draw_route(const Geometry& geometry, const CellCosts* costs, const Plan* plan) {
    const Board& board = geometry.board();
    const std::vector<Square> route = route_of(geometry, plan);
    const bool is_chess = geometry.has_chess_notation();
    const auto is_jump = [](Square from, Square to) { return !is_single_step(to - from); };
    const bool is_numbered =
        is_chess || std::adjacent_find(route.begin(), route.end(), is_jump) != route.end();
    std::size_t cell_width = is_numbered ? std::to_string(route.size() - 1).size() + 2 : 1;
    if (is_chess) cell_width = std::max(cell_width, column_label(geometry, board.width() - 1).size() + 1);

    const auto window_for = [&](std::size_t width) -> std::optional<Window> {
        for (const Window& window : {whole_board(board), window_around(geometry, route)}) {
            if (window.width() * width <= max_columns && window.height() <= max_rows) return window;
        }
        return std::nullopt;
    };
    const std::optional<Window> window = window_for(cell_width);
    if (!window) {
        return fmt::format("(the {}x{} {} is too large to draw here)\n", board.width(), board.height(),
                           is_chess ? "board" : "map");
    }
    const std::map<Square, std::string> marks = route_marks(geometry, route, is_numbered);
    if (costs == nullptr) {
        const auto open_cell = [](Square /*square*/, const std::string& mark) {
            return mark.empty() ? "." : mark;
        };
        return drawn(geometry, marks, *window, {cell_width, open_cell});
    }
    const Style in_full = style_with_costs(board, *window, *costs, cell_width, is_numbered);
    if (const auto narrower = window_for(in_full.cell_width))
        return drawn(geometry, marks, *narrower, in_full);
    return drawn(geometry, marks, *window, style_with_shades(board, *costs, cell_width));
}

}  // namespace foray::app
