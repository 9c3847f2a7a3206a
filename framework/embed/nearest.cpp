#include "embed/nearest.hpp"

#include "run/run_context.hpp"

#include <foray/general_terrain.hpp>
#include <foray/toolkit/square_distances.hpp>

#include <limits>
#include <unordered_set>

namespace foray::host {
namespace {

constexpr std::int64_t no_gap = std::numeric_limits<std::int64_t>::max();

std::int64_t squared_gap(Square from, Square to) {
    const auto [dx, dy] = to - from;
    return std::int64_t{dx} * dx + std::int64_t{dy} * dy;
}

/// What `choose(distances, board)` makes of the distances from the start.
template <class Choose>
auto by_distances(const detail::ChangingMap& map, Square start, const Cancel& cancel, Choose choose) {
    const std::unique_ptr<Problem> problem = map.pose(start, start);
    const Terrain& terrain = *general_terrain(*problem);
    Canceller canceller(cancel);
    OwnResources resources({.overseer = &canceller});
    const Options none;
    RunContext<Context> context(resources.all, *problem, none, Promise::none);
    try {
        SquareDistances distances(context, terrain, SquareDistances::Direction::outward);
        distances.start_at(terrain.board().index(start));
        return choose(distances, terrain.board());
    } catch (const Stop&) {
        throw SearchStopped(why_stopped(resources.budget.stopped().value(), resources.settings.limits));
    }
}

/// Spreads from the start no further than the nearest target.
std::optional<Square> nearest_target(const detail::ChangingMap& map, Square start,
                                     std::span<const Square> targets, const Cancel& cancel) {
    return by_distances(map, start, cancel,
                        [&](SquareDistances& distances, const Board& board) -> std::optional<Square> {
                            std::unordered_set<std::uint32_t> wanted;
                            for (const Square target : targets) wanted.insert(board.index(target));
                            std::vector<std::uint32_t> met;
                            const auto cost_of = [&](std::uint32_t cell) { return distances.so_far(cell); };
                            for (std::size_t seen = 0;; distances.widen()) {
                                for (; seen < distances.reached().size(); ++seen) {
                                    if (wanted.contains(distances.reached()[seen]))
                                        met.push_back(distances.reached()[seen]);
                                }
                                const auto best = std::ranges::min_element(met, {}, cost_of);
                                if (best != met.end() && cost_of(*best) < distances.radius())
                                    return board.square(*best);
                                if (distances.radius() == infinite_cost) return std::nullopt;
                            }
                        });
}

Square closest_reachable(const detail::ChangingMap& map, Square start, Square target, const Cancel& cancel) {
    return by_distances(map, start, cancel, [&](SquareDistances& distances, const Board& board) {
        while (distances.radius() != infinite_cost) distances.widen();
        return board.square(std::ranges::min(distances.reached(), {}, [&](std::uint32_t cell) {
            return std::pair(squared_gap(board.square(cell), target), distances.so_far(cell));
        }));
    });
}

/// The open cells that are closest to this one, which may be itself. The board must have one.
std::vector<Square> closest_open(const Board& board, Square centre) {
    std::vector<Square> closest;
    std::int64_t least = no_gap;
    const auto consider = [&](Square cell) {
        if (!board.is_open(cell) || squared_gap(cell, centre) > least) return;
        if (squared_gap(cell, centre) < least) closest.clear();
        least = squared_gap(cell, centre);
        closest.push_back(cell);
    };
    for (int ring = 0; std::int64_t{ring} * ring <= least; ++ring) {
        for (int x = std::max(centre.x - ring, 0); x <= std::min(centre.x + ring, board.width() - 1); ++x) {
            if (centre.y < ring && centre.y + ring >= board.height()) break;
            consider({x, centre.y - ring});
            if (ring > 0) consider({x, centre.y + ring});
        }
        for (int y = std::max(centre.y - ring + 1, 0); y <= std::min(centre.y + ring - 1, board.height() - 1);
             ++y) {
            if (centre.x < ring && centre.x + ring >= board.width()) break;
            consider({centre.x - ring, y});
            consider({centre.x + ring, y});
        }
    }
    return closest;
}

}  // namespace

std::optional<Route> route_to_nearest(Router& router, Square start, std::span<const Square> targets,
                                      const RouteOptions& options) {
    // Up to here, a directed search for each takes less than spreading in all directions.
    constexpr std::size_t few = 4;
    if (targets.size() > few) {
        const std::optional<Square> nearest = nearest_target(router.map(), start, targets, options.cancel);
        return nearest ? router.route(start, *nearest, options) : std::nullopt;
    }
    std::optional<Route> best;
    bool are_optimal = true;
    for (const Square target : targets) {
        std::optional<Route> route = router.route(start, target, options);
        are_optimal &= !route || route->optimal;
        if (route && (!best || route->cost < best->cost)) best = std::move(route);
    }
    if (best) best->optimal = are_optimal;
    return best;
}

Route route_toward(Router& router, Square start, Square target, const RouteOptions& options) {
    const std::vector<Square> closest = closest_open(router.map().seen_from(start), target);
    std::optional<Route> route = route_to_nearest(router, start, closest, options);
    if (!route)
        route = router.route(start, closest_reachable(router.map(), start, target, options.cancel), options);
    if (!route) throw PluginError("the algorithm finds no route to a cell that can be reached");
    return std::move(*route);
}

}  // namespace foray::host
