#pragma once

#include "marked_layout.hpp"

#include <foray/world.hpp>

// The Moving AI format, which maps, scenarios and patches are written in.
namespace foray::terrain {

/// Moves `lines` past any title, to the header's first line.
Recognition seek_map_header(Lines& lines);

/// A Moving AI map's size, from its header's first line to the word `map`; and the kind of one of its cells.
Layout read_map_header(Lines& lines);
std::optional<std::uint8_t> usual_map_cell(char character);

/// With the option `legend`. Throws InputError.
MarkedLayout read_map(const WorldRequest& request, const Text& text);

}  // namespace foray::terrain
