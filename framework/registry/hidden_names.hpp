#pragma once

#include "registry/registry.hpp"

namespace foray::host {

/// A warning for each name in what a user `typed` that means a shipped component, though a plugin of theirs
/// has one of that name too. Whoever also types `LIBRARY/NAME` knows of both, and gets none.
std::vector<std::string> hidden_name_warnings(const Registry& registry,
                                              const std::vector<std::string>& typed);

}  // namespace foray::host
