#pragma once

#include "registry/registry.hpp"

#include <foray/solver.hpp>

namespace foray::host {

/// The components that the solver has loaded or been given.
Registry& registry_of(const Solver& solver);

}  // namespace foray::host
