#pragma once

#include "tables/table.hpp"

#include <optional>

namespace foray::graph {

/// If most rows are written as `A -> B`, which only Graphviz's format takes: how to write them instead.
std::optional<InputError> fault_of_arrows(const Table& table);

}  // namespace foray::graph
