#include "recording/picture.hpp"

#include "run/replay.hpp"

#include <foray/cell_costs.hpp>
#include <foray/detail/water.hpp>

#include <fmt/format.h>

#include <cmath>

namespace foray::web {
namespace {

constexpr int max_side = 2048;

struct GraphSize {
    std::size_t nodes;
    std::size_t arcs;  ///< An edge that goes both ways is two.
};
constexpr GraphSize largest_placed{50'000, 200'000};
constexpr GraphSize largest_laid_out{2'000, 20'000};

void require_room(const Board& board) {
    if (board.width() <= max_side && board.height() <= max_side) return;
    throw InputError(
        fmt::format("a replay shows at most {0}x{0} cells, not {1}x{2}; foray solve --svg draws more",
                    max_side, board.width(), board.height()));
}

/// X and y of each node; nothing unless all have them.
std::vector<double> positions_of(const detail::NodeMap& graph) {
    std::vector<double> positions;
    for (std::size_t node = 0; node < graph.node_count(); ++node) {
        const auto position = graph.place(node).position;
        if (!position || !std::isfinite(position->first) || !std::isfinite(position->second)) return {};
        positions.insert(positions.end(), {position->first, position->second});
    }
    return positions;
}

void require_room(const detail::NodeMap& graph) {
    GraphSize size{graph.node_count(), 0};
    for (std::size_t node = 0; node < size.nodes; ++node) size.arcs += graph.links(node).size();
    const auto fits = [&](GraphSize most) { return size.nodes <= most.nodes && size.arcs <= most.arcs; };
    if (fits(largest_laid_out) || (fits(largest_placed) && !positions_of(graph).empty())) return;
    const auto text = [](GraphSize each) {
        return counted(each.nodes, "node") + " and " + counted(each.arcs, "arc");
    };
    throw InputError(
        fmt::format("this graph has {}; a replay shows at most {}, or {} if every node has coordinates",
                    text(size), text(largest_laid_out), text(largest_placed)));
}

host::JsonObject terrain_json(const Problem& problem, const Geometry& terrain) {
    const auto* cell_costs = problem.as<CellCosts>();
    const auto* water = problem.as<detail::Water>();
    const Board& board = terrain.board();
    std::string cells;
    std::vector<double> costs;
    for (std::uint32_t cell = 0; cell < board.square_count(); ++cell) {
        const Square square = board.square(cell);
        const char floor = water != nullptr && water->is_water(square) ? 'W' : '.';
        cells += board.is_open(square) ? floor : '@';
        if (cell_costs != nullptr) costs.push_back(board.is_open(square) ? cell_costs->cost_of(square) : 0);
    }
    for (const Square charger : terrain.chargers()) cells.at(board.index(charger)) = ':';
    std::vector<std::uint32_t> goals;
    for (const Square goal : terrain.goals()) goals.push_back(board.index(goal));

    host::JsonObject json;
    json.add("width", board.width()).add("height", board.height()).add("cells", cells);
    json.add("start", board.index(terrain.start_square())).add("goals", goals);
    return cell_costs != nullptr ? json.add("costs", costs) : json;
}

host::JsonObject graph_json(const Problem& problem, const detail::NodeMap& graph) {
    std::vector<std::string> names;
    std::vector<std::size_t> goals;
    std::vector<Amount> arcs;
    for (std::size_t node = 0; node < graph.node_count(); ++node) {
        detail::NodeMap::Place place = graph.place(node);
        names.push_back(std::move(place.name));
        if (place.is_goal) goals.push_back(node);
        for (const auto [to, cost] : graph.links(node))
            arcs.insert(arcs.end(),
                        {static_cast<Amount>(node), static_cast<Amount>(to), host::in_units(problem, cost)});
    }
    return host::JsonObject()
        .add("names", names)
        .add("positions", positions_of(graph))
        .add("arcs", arcs)
        .add("start", graph.node_of(problem.start()))
        .add("goals", goals);
}

}  // namespace

Picture::Picture(const Problem& problem)
    : problem_(problem), terrain_(geometry_of(problem)), graph_(problem.as<detail::NodeMap>()) {
    if (!terrain_ && graph_ == nullptr)
        throw InputError(
            "a replay shows boards, grids, maps, mazes and graphs; for other worlds there are foray solve "
            "--steps and --trace");
    terrain_ ? require_room(terrain_->board()) : require_room(*graph_);
}

std::size_t Picture::place_count() const {
    return terrain_ ? terrain_->board().square_count() : graph_->node_count();
}

std::uint32_t Picture::place_of(State state) const {
    return terrain_ ? terrain_->board().index(terrain_->position(state))
                    : static_cast<std::uint32_t>(graph_->node_of(state));
}

host::JsonObject Picture::json() const {
    return terrain_ ? terrain_json(problem_, *terrain_) : graph_json(problem_, *graph_);
}

}  // namespace foray::web
