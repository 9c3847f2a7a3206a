#pragma once

#include "common/command.hpp"
#include "registry/input.hpp"

#include <foray/terrain.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace foray::app {

Flags only_flags(Flags flags, const std::vector<std::string_view>& names);

/// The problem flags, as described for a command that takes one target.
Flags one_target_flags();

/// The one problem of an input. Where the file marks its own start and goals, as a grid does, `from` and `to`
/// replace them.
std::shared_ptr<const Problem> pose(const host::Registry& registry, host::InputSpec spec);

/// These throw InputError unless the problem has squares, and exactly one target.
const Terrain& terrain_of(const Problem& problem);
Square only_target(const Terrain& terrain);

}  // namespace foray::app
