#include "solve/search_svg.hpp"

#include "common/board_view.hpp"
#include "solve/cost_shades.hpp"
#include "solve/svg_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace foray::app {
namespace {

constexpr std::array<const char*, 6> cost_colours{"#f1f3f6", "#d3e4ea", "#b2d0dc",
                                                  "#90b9cb", "#709fb7", "#5584a1"};

/// The squares that `holds` for, as one shape with a rectangle for each run in a row.
template <class Holds>
std::string squares(const Board& board, std::string_view colour, Holds holds) {
    std::string outline;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const int first = x;
            while (x < board.width() && holds(Square{x, y})) ++x;
            if (x > first) outline += fmt::format("M{} {}h{}v1H{}z", first, y, x - first, first);
        }
    }
    return fmt::format("<path fill=\"{}\" shape-rendering=\"crispEdges\" d=\"{}\"/>\n", colour, outline);
}

std::string rules(const Board& board, double cell) {
    std::string lines;
    for (int x = 1; x < board.width(); ++x) lines += fmt::format("M{} 0V{}", x, board.height());
    for (int y = 1; y < board.height(); ++y) lines += fmt::format("M0 {}H{}", y, board.width());
    return fmt::format("<path stroke=\"#fff\" stroke-width=\"{:.3g}\" d=\"{}\"/>\n", 1 / cell, lines);
}

std::string charger_mark(double x, double y, double radius) {
    return fmt::format(
        "<path transform=\"translate({} {}) scale({:.4g})\" d=\"M.4-1.3-.9.25H-.1L-.4 1.3.9-.25H.1z\" "
        "fill=\"#0b8fd6\" stroke=\"#fff\" stroke-width=\".15\"/>\n",
        x, y, radius);
}

/// In squares, of which one is `cell` pixels wide.
std::string route_and_ends(const Geometry& geometry, const std::optional<Plan>& plan, double cell) {
    const double width = std::clamp(cell / 6, 2.0, 3.5) / cell;
    const double radius = std::max(0.3, 6 / cell);
    std::string points;
    for (std::size_t step = 0; plan && step < plan->size(); ++step) {
        const Square square = geometry.position((*plan)[step]);
        points += fmt::format("{}{},{}", step == 0 ? "" : " ", square.x, square.y);
    }
    std::string text = fmt::format(
        "<g transform=\"translate(.5 .5)\" stroke=\"#fff\" stroke-width=\"{:.3g}\" "
        "stroke-linejoin=\"round\">\n",
        1.5 / cell);
    if (plan) {
        // Dots tell one long move from two.
        text += fmt::format(
            R"svg(<marker id="dot" overflow="visible"><circle r="1.1" fill="{0}" stroke="none"/></marker>
<polyline fill="none" stroke="{0}" stroke-width="{1:.3g}"{2} points="{3}"/>
)svg",
            route_colour, width, cell >= 20 ? R"svg( marker-mid="url(#dot)")svg" : "", points);
    }
    for (const Square charger : geometry.chargers()) text += charger_mark(charger.x, charger.y, radius);
    for (const Square goal : geometry.goals()) text += goal_mark(goal.x, goal.y, radius);
    return text + start_mark(geometry.start_square().x, geometry.start_square().y, radius) + "</g>\n";
}

std::string axes(const Geometry& geometry, double cell) {
    const Board& board = geometry.board();
    int stride = 1;
    while (stride * cell < 26) stride *= std::to_string(stride)[0] == '1' ? 5 : 2;
    std::string text = "<g font-size=\"11\" text-anchor=\"middle\" fill=\"#5a6475\">\n";
    for (int x = 0; x < board.width(); x += stride)
        text += text_at((x + 0.5) * cell, board.height() * cell + 15, column_label(geometry, x));
    for (int y = 0; y < board.height(); y += stride)
        text += text_at(-16, (y + 0.5) * cell + 4, row_label(geometry, y));
    return text + "</g>\n";
}

/// The colour of a shade; a few are spread over the whole range.
const char* cost_colour(const CostShades& shades, std::size_t shade) {
    return cost_colours.at(shade * (cost_colours.size() - 1) / std::max<std::size_t>(shades.size() - 1, 1));
}

/// Each cost in the corner of its square, if there is room.
std::string cost_figures(const Board& board, const CellCosts& costs, double cell) {
    constexpr double digit_width = 6;
    std::string text = "<g font-size=\"10\">\n";
    for (std::uint32_t index = 0; index < board.square_count(); ++index) {
        const Square square = board.square(index);
        if (!board.is_open(square)) continue;
        const std::string figure = short_cost(costs.cost_of(square));
        if (cell < 24 || digit_width * static_cast<double>(figure.size()) + 4 > cell) return "";
        text += text_at(square.x * cell + 2, square.y * cell + 10, figure);
    }
    return text + "</g>\n";
}

/// The expansions fill their squares, unless those show costs: then they are smaller, or where the squares
/// are tiny, translucent.
std::string heat_map(const Board& board, std::span<const std::uint64_t> expansions, const Scale& scale,
                     bool has_costs, double cell) {
    std::string text;
    for (std::size_t shade = 0; shade < scale.size(); ++shade) {
        text += squares(board, heat_colours.at(shade), [&](Square square) {
            const std::uint64_t count = expansions[board.index(square)];
            return count > 0 && scale.shade(count) == shade;
        });
    }
    if (!has_costs) return text;
    if (cell < 8) return "<g opacity=\".5\">\n" + text + "</g>\n";
    return fmt::format(
        R"svg(<pattern id="spots" width="1" height="1" patternUnits="userSpaceOnUse"><circle cx=".5" cy=".5" r=".27" fill="#fff"/></pattern>
<mask id="spotted"><rect width="{}" height="{}" fill="url(#spots)"/></mask>
<g mask="url(#spotted)">
{}</g>
)svg",
        board.width(), board.height(), text);
}

Key key_to(const Geometry& geometry, const Scale& scale, const std::optional<CostShades>& shades,
           double top) {
    Key key(top);
    key.add_mark(start_mark, "start");
    key.add_mark(goal_mark, "goal");
    if (!geometry.chargers().empty()) key.add_mark(charger_mark, "charger");
    scale.add_to(key);
    if (!shades) return key;
    key.new_row();
    key.add_words("cost:");
    for (std::size_t shade = 0; shade < shades->size(); ++shade)
        key.add_colour(cost_colour(*shades, shade), shades->label(shade));
    return key;
}

}  // namespace

std::string search_svg(const Geometry& geometry, const CellCosts* costs,
                       std::span<const std::uint64_t> expansions, const host::Result& result) {
    const Board& board = geometry.board();
    const double fitting = std::min(44.0, 1024.0 / std::max(board.width(), board.height()));
    const double cell = fitting >= 1 ? std::floor(fitting) : fitting;
    const Scale scale(std::ranges::max(expansions));

    std::string body = fmt::format("<g transform=\"scale({:.6g})\">\n", cell);
    body += squares(board, "#f1f3f6", [](Square) { return true; });
    body += squares(board, "#363f50", [&](Square square) { return !board.is_open(square); });
    std::optional<CostShades> shades;
    if (costs != nullptr) shades.emplace(board, *costs, cost_colours.size());
    for (std::size_t shade = 1; shades && shade < shades->size(); ++shade) {
        body += squares(board, cost_colour(*shades, shade), [&](Square square) {
            return board.is_open(square) && shades->shade(costs->cost_of(square)) == shade;
        });
    }
    body += heat_map(board, expansions, scale, costs != nullptr, cell);
    if (cell >= 8) body += rules(board, cell);
    body += route_and_ends(geometry, result.plan, cell) + "</g>\n" + axes(geometry, cell);
    if (costs != nullptr) body += cost_figures(board, *costs, cell);
    const Key key = key_to(geometry, scale, shades, std::ceil(board.height() * cell) + 40);
    return framed(body, board.width() * cell, key, result.record);
}

}  // namespace foray::app
