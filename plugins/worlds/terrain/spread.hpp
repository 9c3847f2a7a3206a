#pragma once

#include "environment.hpp"

#include <foray/detail/changing_map.hpp>

namespace foray::terrain {

/// As `ChangingMap::spread`, by Dijkstra's algorithm.
detail::Spread spread(const Environment& environment, std::span<const Square> roots,
                      detail::Spread::Direction direction, const std::function<void()>& poll);

}  // namespace foray::terrain
