#pragma once

#include "environment.hpp"

#include <foray/detail/changing_map.hpp>

namespace foray::terrain {

/// Whether a search over moves of these costs can keep its cells in unsorted bands.
inline bool suits_bands(CostRange costs) {
    return costs.greatest / costs.least < 1024;
}

/// As `ChangingMap::spread`, by Dijkstra's algorithm.
detail::Spread spread(const Environment& environment, std::span<const Square> roots,
                      detail::Spread::Direction direction, const std::function<void()>& poll);

}  // namespace foray::terrain
