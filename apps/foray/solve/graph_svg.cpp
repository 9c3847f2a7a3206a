#include "solve/graph_svg.hpp"

#include "report/axis.hpp"
#include "run/replay.hpp"
#include "solve/svg_parts.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace foray::app {
namespace {

constexpr double most_width = 900;
constexpr double most_height = 700;
constexpr int padding = 44;
/// Larger graphs get no names, costs or arrows.
constexpr std::size_t most_nodes_named = 100;
constexpr double named_radius = 9;
constexpr const char* edge_colour = "#a9b1bf";
constexpr const char* halo =
    R"( stroke="#fff" stroke-width="5" stroke-linejoin="round" paint-order="stroke")";

class GraphPicture {
public:
    GraphPicture(const Problem& problem, const detail::NodeMap& graph)
        : problem_(problem), graph_(graph), is_named_(graph.node_count() <= most_nodes_named) {
        // Halves cannot overflow when they are subtracted.
        std::vector<std::pair<double, double>> halves;
        Range across;
        Range up;
        for (std::size_t node = 0; node < graph.node_count(); ++node) {
            const detail::NodeMap::Place place = graph.place(node);
            const auto [x, y] = halves.emplace_back(place.position->first / 2, place.position->second / 2);
            across.include(x);
            up.include(y);
            if (place.is_goal) goals_.push_back(node);
        }
        const double unit = std::max(
            {(across.greatest - across.least) / most_width, (up.greatest - up.least) / most_height, 1e-300});
        const auto pixel = [&](double distance) {
            return padding + static_cast<int>(std::lround(distance / unit));
        };
        for (const auto& [x, y] : halves)
            pixels_.push_back({pixel(x - across.least), pixel(up.greatest - y)});
        width_ = pixel(across.greatest - across.least) + padding;
        height_ = pixel(up.greatest - up.least) + padding;
    }

    std::string svg(std::span<const std::uint64_t> expansions, const host::Result& result) const {
        const Scale scale(std::ranges::max(expansions));
        const std::string drawing =
            is_named_ ? edges() + route(result.plan) + arrows_and_costs() + named_nodes(expansions, scale)
                      : edges() + dots(expansions, scale) + route(result.plan);
        Key key(height_ + 16);
        key.add_mark(start_mark, "start");
        key.add_mark(goal_mark, "goal");
        scale.add_to(key);
        return framed(drawing + ends(), width_, key, result.record);
    }

private:
    /// Each line between two pixels once, so that a continent's roads make a file of bounded size.
    std::string edges() const {
        std::set<std::pair<Square, Square>> lines;
        for (std::size_t node = 0; node < pixels_.size(); ++node) {
            for (const detail::NodeMap::Link link : graph_.links(node)) {
                if (pixels_[node] != pixels_[link.to])
                    lines.insert(std::minmax(pixels_[node], pixels_[link.to]));
            }
        }
        std::string path;
        for (const auto& [from, to] : lines) path += fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y);
        return fmt::format("<path fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" d=\"{}\"/>\n", edge_colour,
                           is_named_ ? 1.5 : 0.5, path);
    }

    /// A road that costs the same both ways has one figure and no arrow.
    std::string arrows_and_costs() const {
        std::map<std::pair<std::size_t, std::size_t>, Cost> costs;
        for (std::size_t node = 0; node < pixels_.size(); ++node) {
            for (const auto [to, cost] : graph_.links(node)) costs[{node, to}] = cost;
        }
        std::string arrows;
        std::string figures;
        for (const auto& [ends, cost] : costs) {
            const auto back = costs.find({ends.second, ends.first});
            const bool is_two_way = back != costs.end() && back->second == cost;
            const Square to = pixels_[ends.second];
            const auto [dx, dy] = to - pixels_[ends.first];
            if ((is_two_way && ends.first > ends.second) || (dx == 0 && dy == 0)) continue;
            const double before_end = is_two_way ? 0.5 : 0.35;
            figures += text_at(to.x - dx * before_end, to.y - dy * before_end + 4,
                               cost_text(host::in_units(problem_, cost)));
            if (!is_two_way)
                arrows += fmt::format(
                    "<path transform=\"translate({} {}) rotate({:.1f})\" d=\"M-{} 0l-11 -5v10z\"/>\n", to.x,
                    to.y, std::atan2(dy, dx) * 180 / M_PI, named_radius);
        }
        return fmt::format(
            "<g fill=\"#5a6475\">\n{}<g font-size=\"11\" text-anchor=\"middle\"{}>\n{}</g></g>\n", arrows,
            halo, figures);
    }

    std::string named_nodes(std::span<const std::uint64_t> expansions, const Scale& scale) const {
        std::string discs;
        std::string names;
        for (std::size_t node = 0; node < pixels_.size(); ++node) {
            const auto [x, y] = pixels_[node];
            discs += fmt::format(
                "<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"{}\"/>\n", x, y, named_radius,
                expansions[node] > 0 ? heat_colours.at(scale.shade(expansions[node])) : "#f1f3f6");
            names += text_at(x, y - named_radius - 5, graph_.place(node).name);
        }
        return fmt::format(
            "<g stroke=\"#5a6475\">\n{}</g>\n<g font-size=\"13\" text-anchor=\"middle\"{}>\n{}</g>\n", discs,
            halo, names);
    }

    std::string dots(std::span<const std::uint64_t> expansions, const Scale& scale) const {
        std::vector<std::set<Square>> shades(scale.size());
        for (std::size_t node = 0; node < pixels_.size(); ++node) {
            if (expansions[node] > 0) shades[scale.shade(expansions[node])].insert(pixels_[node]);
        }
        const double size = std::clamp(400 / std::sqrt(static_cast<double>(pixels_.size())), 1.5, 8.0);
        std::string text;
        for (std::size_t shade = 0; shade < shades.size(); ++shade) {
            std::string path;
            for (const auto [x, y] : shades[shade]) path += fmt::format("M{} {}h0", x, y);
            text += fmt::format(
                "<path stroke=\"{}\" stroke-width=\"{:.2g}\" stroke-linecap=\"round\" d=\"{}\"/>\n",
                heat_colours.at(shade), size, path);
        }
        return text;
    }

    std::string route(const std::optional<Plan>& plan) const {
        if (!plan) return "";
        std::string points;
        for (std::size_t step = 0; step < plan->size(); ++step) {
            const auto [x, y] = pixels_.at(graph_.node_of((*plan)[step]));
            points += fmt::format("{}{},{}", step == 0 ? "" : " ", x, y);
        }
        return fmt::format(
            "<polyline fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-linejoin=\"round\" "
            "points=\"{}\"/>\n",
            route_colour, is_named_ ? 3.5 : 2, points);
    }

    std::string ends() const {
        constexpr double radius = 5.5;
        std::string marks;
        for (const std::size_t goal : goals_) marks += goal_mark(pixels_[goal].x, pixels_[goal].y, radius);
        const Square start = pixels_.at(graph_.node_of(problem_.start()));
        return marks + start_mark(start.x, start.y, radius);
    }

    const Problem& problem_;
    const detail::NodeMap& graph_;
    bool is_named_;
    std::vector<Square> pixels_;  ///< Of each node.
    std::vector<std::size_t> goals_;
    int width_;
    int height_;
};

}  // namespace

void require_positions(const detail::NodeMap& graph) {
    for (std::size_t node = 0; node < graph.node_count(); ++node) {
        const detail::NodeMap::Place place = graph.place(node);
        if (place.position && std::isfinite(place.position->first) && std::isfinite(place.position->second))
            continue;
        throw InputError("--svg needs coordinates for every node, and " + in_quotes(place.name) +
                         " has none; give --set coordinates=FILE, or pos=\"X,Y\" in a Graphviz file");
    }
}

std::string graph_svg(const Problem& problem, const detail::NodeMap& graph,
                      std::span<const std::uint64_t> expansions, const host::Result& result) {
    return GraphPicture(problem, graph).svg(expansions, result);
}

}  // namespace foray::app
