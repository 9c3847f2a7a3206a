#pragma once

#include <foray/text.hpp>

namespace foray::terrain {

/// Whether the top of a file has rows of cells, whatever a legend may say of them.
bool looks_like_maze(const Text& text);

}  // namespace foray::terrain
