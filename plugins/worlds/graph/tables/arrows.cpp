#include "tables/arrows.hpp"

#include <algorithm>
#include <cctype>

namespace foray::graph {
namespace {

/// The arrow after the row's first name, if another name follows. A chain of them is a plan.
std::string_view arrow_in(std::string_view row) {
    const auto is_of_name = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte >= 0x80; };
    for (const std::string_view arrow : {"<->", "-->", "->", "=>", "→", " -- "}) {
        const std::size_t at = row.find(arrow);
        if (at == std::string_view::npos) continue;
        const std::string_view from = trimmed(row.substr(0, at));
        const std::string_view to = trimmed(row.substr(at + arrow.size()));
        if (!from.empty() && !to.empty() && is_of_name(from.back()) && is_of_name(to.front()) &&
            to.find(arrow) == std::string_view::npos && from.find_first_of(",;|\"") == std::string_view::npos)
            return trimmed(row.substr(at, arrow.size()));
    }
    return {};
}

}  // namespace

std::optional<InputError> fault_of_arrows(const Table& table) {
    const std::size_t rows = std::min<std::size_t>(table.size(), 64);
    std::vector<std::string_view> arrows;
    for (std::size_t row = 0; row < rows; ++row) {
        if (const std::string_view arrow = arrow_in(table.line(row)); !arrow.empty()) arrows.push_back(arrow);
    }
    if (2 * arrows.size() <= rows) return std::nullopt;
    return table.error_at(
        arrows[0],
        "an edge list has no arrows; write rows of FROM TO WEIGHT, with --set directed=true "
        "for one-way edges, or Graphviz, as in 'digraph { A -> B [weight=3] }'");
}

}  // namespace foray::graph
