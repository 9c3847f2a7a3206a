#include "run/run_context.hpp"

#include "run/read_only_values.hpp"

namespace foray::host {

const void* RunResources::find_or_prepare(const detail::Preprocessor::Request& request) const {
    if (!request.problem.space()) return nullptr;
    return workspace.read_only_values().find_or_prepare(library, request, budget);
}

}  // namespace foray::host
