#pragma once

#include <foray/board.hpp>
#include <foray/options.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// A pathfinder for your own program: link Foray::foray. docs/maps.md is its manual.
namespace foray {

class Solver;

struct MapOptions {
    /// As for `--piece`. Left empty, it is `octile-mover`, or the usual piece of the file's kind.
    std::string piece = {};
    Options::Entries settings = {};  ///< As for `--set`: `cost-rule`, `pass-through`, `legend`, `skip`.
    /// The map takes the components that this solver has when the map is made; it need not outlive the map.
    /// Null for those that the programs load.
    const Solver* solver = nullptr;
};

/// Asked now and then during a query, on its thread. If it answers true, the query throws SearchStopped.
using Cancel = std::function<bool()>;

struct RouteOptions {
    std::string_view algorithm = {};  ///< As for `-a`; empty for the best optimal one.
    Cancel cancel = {};
};

struct Route {
    std::vector<Square> path;  ///< Every cell stood on, the start first.
    double cost = 0;
    bool optimal = false;  ///< The algorithm proves that no route to that end is cheaper.
};

/// The query was cancelled, ran out of memory or gave up, so there may yet be a route.
class __attribute__((visibility("default"))) SearchStopped : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The cheapest ways from every cell to the nearest of some targets, on the map as it was. Copies share their
/// data. A cell that is off the map is an InputError.
class Field {
public:
    /// Infinity for a wall, and where no target can be reached.
    double cost(Square cell) const;
    /// Where to move from here; nothing on a target, and where the cost is infinite.
    std::optional<Square> next(Square cell) const;

private:
    friend class Map;

    struct Parts;
    explicit Field(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

/// A piece on a rectangle of cells: load it once, then ask and change it from any number of threads.
///
/// Cells count from 0,0 at the top left. A cell off the map, an end in a wall, or an algorithm that does not
/// fit is an InputError. A plugin's fault, such as a route that fails its replay, is a PluginError.
class Map {
public:
    /// `costs` are those of entering the cells, row by row; 0, a negative number or infinity is a wall.
    Map(int width, int height, std::span<const double> costs, const MapOptions& options = {});
    /// From a Moving AI map, a maze, a matrix of costs or a `_#*@` grid. Its starts and goals are plain
    /// floor.
    explicit Map(const std::string& file, const MapOptions& options = {});
    Map(Map&& other) noexcept;
    Map& operator=(Map&& other) noexcept;
    ~Map();

    int width() const;
    int height() const;
    /// What was assumed, rounded or passed over in loading.
    const std::vector<std::string>& notes() const;
    /// What a query that names no algorithm takes, on the map as it is now.
    std::string default_algorithm() const;

    /// 0 for a wall.
    double cost(Square cell) const;
    /// Waits for the queries under way; later ones see the change.
    void set_cost(Square cell, double cost);

    /// Nothing only if there is no route.
    std::optional<Route> route(Square start, Square target, const RouteOptions& options = {}) const;
    /// To the target that is cheapest to reach.
    std::optional<Route> route_to_nearest(Square start, std::span<const Square> targets,
                                          const RouteOptions& options = {}) const;
    /// To the target; or, if that is a wall or cut off, to the reachable cell that is closest to it in a
    /// straight line, the cheapest of several.
    Route route_toward(Square start, Square target, const RouteOptions& options = {}) const;

    Field field_to(std::span<const Square> targets, const Cancel& cancel = {}) const;
    /// For each cell, row by row, the least cost from any of the sources; infinity where there is no route.
    std::vector<double> distances_from(std::span<const Square> sources, const Cancel& cancel = {}) const;

    /// The ends of a path, and the cells at which a unit that walks it in straight lines must turn. A corner
    /// is cut only by a line that touches no wall and costs no more. A shorter such route may exist.
    std::vector<Square> waypoints(std::span<const Square> path) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace foray
