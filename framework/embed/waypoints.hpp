#pragma once

#include <foray/detail/changing_map.hpp>

#include <vector>

namespace foray::host {

/// As `Map::waypoints`, for cells that are on the map.
std::vector<Square> waypoints(const detail::ChangingMap& map, std::span<const Square> path);

}  // namespace foray::host
