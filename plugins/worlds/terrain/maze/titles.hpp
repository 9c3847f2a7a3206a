#pragma once

#include "row_format.hpp"

#include <foray/text.hpp>

#include <span>

// Tells the rows of a maze from the lines around them.
namespace foray::terrain {

/// Without the titles and size lines above, and the remarks below. At least one line stays.
/// None of the lines may be blank.
std::span<const Row> without_titles(std::span<const Row> lines, const Legend& legend);

/// Whether the first of these rows could as well be a size line, or number the columns.
bool may_have_heading(std::span<const Row> rows, const RowFormat& format);

}  // namespace foray::terrain
