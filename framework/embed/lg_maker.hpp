#pragma once

#include "lg/battlefield.hpp"
#include "run/runner.hpp"

#include <foray/lg.hpp>

namespace foray::detail {

/// Makes the objects of <foray/lg.hpp> for a host that has plugins and runs of its own, and no Solver.
struct LgMaker {
    /// From a run that wanted the bundle. Throws if it ended without a count.
    static Trajectories trajectories(host::Result result, std::shared_ptr<const Problem> problem);
    static Zones zones(const host::Registry& registry, const Options::Entries& options,
                       const lg::OpenBoard& open);
};

}  // namespace foray::detail
