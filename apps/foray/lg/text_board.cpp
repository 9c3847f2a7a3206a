#include "lg/text_board.hpp"

#include "common/output.hpp"
#include "common/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace foray::app {
namespace {

/// Black on a background from pale yellow to red, in the 256-colour palette.
std::string painted(const std::string& text, double heat) {
    static constexpr std::array ramp{230, 229, 228, 227, 220, 214, 208, 202};
    const auto shade = std::min(static_cast<std::size_t>(heat * ramp.size()), ramp.size() - 1);
    return fmt::format("\x1b[38;5;16;48;5;{}m{}\x1b[0m", ramp.at(shade), text);
}

/// Where labels are wider than the cells, only every so many columns gets one.
std::string column_labels(const Geometry& geometry, Window window, std::size_t column_width) {
    const std::size_t label_width = column_label(geometry, window.last.x).size() + 1;
    const auto span = static_cast<int>((label_width + column_width - 1) / column_width);
    std::string line;
    for (int x = window.first.x + span - 1; x <= window.last.x; x += span)
        line += fmt::format("{:>{}}", column_label(geometry, x), span * column_width);
    return line;
}

}  // namespace

void print_cells(const Geometry& geometry, Window window, const std::function<Cell(Square)>& cell_at,
                 Labels labels) {
    const auto cell = [&](Square square) {
        return geometry.board().is_open(square) ? cell_at(square) : Cell{"#"};
    };
    std::size_t width = 1;
    std::size_t margin = 0;
    for (int y = window.first.y; y <= window.last.y; ++y) {
        margin = std::max(margin, row_label(geometry, y).size());
        for (int x = window.first.x; x <= window.last.x; ++x)
            width = std::max(width, cell({x, y}).text.size());
    }
    const bool has_labels = labels == Labels::shown;
    const bool has_colour = output_terminal().has_colour;
    for (int y = window.first.y; y <= window.last.y; ++y) {
        std::string row = has_labels ? fmt::format("{:>{}} ", row_label(geometry, y), margin) : "";
        for (int x = window.first.x; x <= window.last.x; ++x) {
            auto [text, heat] = cell({x, y});
            text.insert(0, width - text.size() + (has_labels || x > window.first.x ? 1 : 0), ' ');
            row += has_colour && heat ? painted(text, *heat) : text;
        }
        print("{}\n", row);
    }
    if (has_labels) print("{:{}}{}\n", "", margin + 1, column_labels(geometry, window, width + 1));
}

std::optional<Window> readable_window(const Geometry& geometry, std::vector<Square> squares) {
    constexpr int small_side = 32;
    constexpr int readable_side = 120;
    const auto fits = [](Window window, int side) {
        return std::max(window.width(), window.height()) <= side;
    };
    if (const Window whole = whole_board(geometry.board()); fits(whole, small_side)) return whole;
    const Window part = window_around(geometry, std::move(squares));
    if (fits(part, readable_side)) return part;
    print("({}x{} squares are too many to draw here; --format json has every number)\n", part.width(),
          part.height());
    return std::nullopt;
}

void print_heat(const Geometry& geometry, Window window, const lg::HeatMap& heat) {
    constexpr std::size_t max_columns = 160;
    const bool is_exact = (heat.places[0].through.count.size() + 1) * window.width() <= max_columns;
    std::map<Square, Cell> cells;
    for (const auto& [name, square, through] : heat.places) {
        const int tenths = std::clamp(static_cast<int>(std::ceil(through.share * 10)), 1, 9);
        cells[square] = {is_exact ? through.count : std::to_string(tenths), through.share};
    }
    print("{}\n",
          is_exact
              ? "Trajectories through each square:"
              : "Share through each square, 1 (up to 10%) to 9 (over 80%); --format json has the counts:");
    print_cells(geometry, window, [&](Square square) {
        const auto found = cells.find(square);
        return found == cells.end() ? Cell{} : found->second;
    });
}

}  // namespace foray::app
