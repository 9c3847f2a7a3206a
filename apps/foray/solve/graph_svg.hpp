#pragma once

#include "run/runner.hpp"

#include <foray/detail/node_map.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace foray::app {

/// Throws InputError unless every node has a position.
void require_positions(const detail::NodeMap& graph);

/// A picture of the route on a graph whose nodes are coloured by `expansions`, which has a count for each.
std::string graph_svg(const Problem& problem, const detail::NodeMap& graph,
                      std::span<const std::uint64_t> expansions, const host::Result& result);

}  // namespace foray::app
