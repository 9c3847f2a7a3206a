#pragma once

#include <foray/problem.hpp>

namespace foray::host {

/// As `problem.as`, but null unless the capability is a base class of this very object. A problem that wraps
/// another may hand on all its capabilities, and yet have other actions.
template <class Capability>
const Capability* own_capability(const Problem& problem) {
    const auto* capability = problem.as<Capability>();
    return dynamic_cast<const void*>(capability) == dynamic_cast<const void*>(&problem) ? capability
                                                                                        : nullptr;
}

}  // namespace foray::host
