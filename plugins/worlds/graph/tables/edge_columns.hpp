#pragma once

#include "tables/table.hpp"

#include <optional>

namespace foray::graph {

inline constexpr std::string_view usual_weight_names = "cost weight len length distance dist w";

/// Where in a table the edges are.
struct EdgeColumns {
    std::size_t first_row = 0;
    Fields header = {};       ///< The row above, if it names the columns.
    bool names_ends = false;  ///< Whether it does so with words such as `from` and `to`.
    std::size_t width = 3;    ///< Without a header 2 or 3.
    std::size_t from = 0;
    std::size_t to = 1;
    std::optional<std::size_t> weight = {};

    /// The fields of a row, which may be too few or too many.
    Fields fields(const Table& table, std::size_t row) const;
};

/// Nothing if no row near the top could be an edge.
std::optional<EdgeColumns> find_edge_columns(const Table& table);

/// The first of these columns that the header has. Case, blanks and `_-.:()[]` are ignored.
std::optional<std::size_t> column_named(const Fields& header, std::string_view names);

}  // namespace foray::graph
