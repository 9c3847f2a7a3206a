#include <foray/map.hpp>

#include "embed/lanes.hpp"
#include "embed/nearest.hpp"
#include "embed/solver_registry.hpp"
#include "embed/waypoints.hpp"
#include "registry/map_input.hpp"
#include "run/read_only_values.hpp"
#include "text/text_stream.hpp"

#include <foray/solver.hpp>
#include <foray/toolkit/board_size.hpp>

#include <fmt/format.h>

#include <cmath>

namespace foray {
namespace {

using Reading = host::Lanes<host::Router>::Reading;

/// The size of a map.
struct Bounds {
    int width;
    int height;

    /// The cell's index. Throws InputError.
    std::size_t require(Square cell, std::string_view role) const {
        if (cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height)
            return static_cast<std::size_t>(cell.y) * width + cell.x;
        throw InputError(fmt::format("the {} in column {}, row {} is off the map, which has {} and {}", role,
                                     cell.x, cell.y, counted(width, "column"), counted(height, "row")));
    }
    Square cell(std::size_t index) const {
        return {static_cast<int>(index % width), static_cast<int>(index / width)};
    }
};

InputError not_a_number(Square cell) {
    return InputError(
        fmt::format("the cost in column {}, row {} is not a number; for a wall give 0", cell.x, cell.y));
}

double amount_of(const detail::Spread& spread, std::size_t index) {
    const Cost cost = spread.costs[index];
    return cost == infinite_cost ? HUGE_VAL : static_cast<double>(cost) / static_cast<double>(spread.unit);
}

host::InputSpec spec_of(const MapOptions& options) {
    host::InputSpec spec;
    if (!options.piece.empty()) spec.options.emplace_back("piece", options.piece);
    for (const auto& [key, value] : options.settings) spec.options.emplace_back(lowered(key), value);
    return spec;
}

}  // namespace

struct Field::Parts {
    Bounds bounds;
    detail::Spread spread;
};

double Field::cost(Square cell) const {
    return amount_of(parts_->spread, parts_->bounds.require(cell, "cell"));
}

std::optional<Square> Field::next(Square cell) const {
    const std::size_t index = parts_->bounds.require(cell, "cell");
    const Cost cost = parts_->spread.costs[index];
    if (cost == 0 || cost == infinite_cost) return std::nullopt;
    return parts_->bounds.cell(parts_->spread.parents[index]);
}

struct Map::Parts {
    template <class Open>
    Parts(const MapOptions& options, Open open) {
        std::optional<Solver> usual;
        const Solver& solver = options.solver != nullptr ? *options.solver : usual.emplace();
        registry = host::registry_of(solver);
        if (usual) notes = usual->warnings();
        host::MapInput input = open(registry, spec_of(options));
        map = std::move(input.map);
        notes.insert(notes.end(), input.notes.begin(), input.notes.end());
        bounds = {map->seen_from({}).width(), map->seen_from({}).height()};
    }

    /// Only while reading.
    void require_open(Square cell, std::string_view role) const {
        bounds.require(cell, role);
        if (map->cost_of(cell) == 0)
            throw InputError(fmt::format("the {} in column {}, row {} is a wall", role, cell.x, cell.y));
    }
    void require_open(std::span<const Square> cells, std::string_view role) const {
        if (cells.empty()) throw InputError(fmt::format("there is no {}; give at least one", role));
        for (const Square cell : cells) require_open(cell, role);
    }

    detail::Spread spread(std::span<const Square> roots, detail::Spread::Direction direction,
                          const Cancel& cancel) {
        const Reading reading(lanes);
        require_open(roots, direction == detail::Spread::Direction::to_roots ? "target" : "source");
        return map->spread(roots, direction, [&] {
            if (cancel && cancel()) throw SearchStopped("the query was interrupted");
        });
    }

    host::Registry registry;
    std::vector<std::string> notes;
    std::unique_ptr<detail::ChangingMap> map;
    Bounds bounds{};
    std::shared_ptr<host::ReadOnlyValues> values = std::make_shared<host::ReadOnlyValues>();
    host::Lanes<host::Router> lanes{[this] { return host::Router(registry, *map, values); }};
};

Map::Map(int width, int height, std::span<const double> costs, const MapOptions& options) {
    if (const std::string fault = size_fault(width, height); !fault.empty())
        throw InputError(
            fmt::format("there can be no map of width {} and height {}: {}", width, height, fault));
    if (const std::size_t cells = static_cast<std::size_t>(width) * height; costs.size() != cells) {
        throw InputError(fmt::format("a map of width {} and height {} needs {}, not {}", width, height,
                                     counted(cells, "cost"), costs.size()));
    }
    if (const auto bad = std::ranges::find_if(costs, [](double cost) { return std::isnan(cost); });
        bad != costs.end())
        throw not_a_number(Bounds{width, height}.cell(static_cast<std::size_t>(bad - costs.begin())));
    parts_ =
        std::make_unique<Parts>(options, [&](const host::Registry& registry, const host::InputSpec& spec) {
            return host::make_map(registry, spec, width, height, costs);
        });
}

Map::Map(const std::string& file, const MapOptions& options)
    : parts_(std::make_unique<Parts>(options, [&](const host::Registry& registry, host::InputSpec spec) {
          spec.text = host::read_text(file);
          return host::open_map(registry, spec);
      })) {}

Map::Map(Map&& other) noexcept = default;
Map& Map::operator=(Map&& other) noexcept = default;
Map::~Map() = default;

int Map::width() const {
    return parts_->bounds.width;
}

int Map::height() const {
    return parts_->bounds.height;
}

const std::vector<std::string>& Map::notes() const {
    return parts_->notes;
}

std::string Map::default_algorithm() const {
    return Reading(parts_->lanes)->default_algorithm();
}

double Map::cost(Square cell) const {
    parts_->bounds.require(cell, "cell");
    return Reading(parts_->lanes)->map().cost_of(cell);
}

void Map::set_cost(Square cell, double cost) {
    parts_->bounds.require(cell, "cell");
    if (std::isnan(cost)) throw not_a_number(cell);
    const auto writing = parts_->lanes.writing();
    parts_->map->set_cost(cell, detail::is_wall(cost) ? 0 : cost);
}

std::optional<Route> Map::route(Square start, Square target, const RouteOptions& options) const {
    const Reading router(parts_->lanes);
    parts_->require_open(start, "start");
    parts_->require_open(target, "target");
    return router->route(start, target, options);
}

std::optional<Route> Map::route_to_nearest(Square start, std::span<const Square> targets,
                                           const RouteOptions& options) const {
    const Reading router(parts_->lanes);
    parts_->require_open(start, "start");
    parts_->require_open(targets, "target");
    return host::route_to_nearest(*router, start, targets, options);
}

Route Map::route_toward(Square start, Square target, const RouteOptions& options) const {
    const Reading router(parts_->lanes);
    parts_->require_open(start, "start");
    parts_->bounds.require(target, "target");
    return host::route_toward(*router, start, target, options);
}

Field Map::field_to(std::span<const Square> targets, const Cancel& cancel) const {
    return Field(std::make_shared<Field::Parts>(
        Field::Parts{parts_->bounds, parts_->spread(targets, detail::Spread::Direction::to_roots, cancel)}));
}

std::vector<double> Map::distances_from(std::span<const Square> sources, const Cancel& cancel) const {
    const detail::Spread spread = parts_->spread(sources, detail::Spread::Direction::from_roots, cancel);
    std::vector<double> distances(spread.costs.size());
    for (std::size_t index = 0; index < distances.size(); ++index)
        distances[index] = amount_of(spread, index);
    return distances;
}

std::vector<Square> Map::waypoints(std::span<const Square> path) const {
    const Reading reading(parts_->lanes);
    for (const Square cell : path) parts_->require_open(cell, "path's cell");
    return host::waypoints(*parts_->map, path);
}

}  // namespace foray
