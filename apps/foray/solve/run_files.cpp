#include "solve/run_files.hpp"

#include "common/files_in_use.hpp"
#include "solve/graph_svg.hpp"
#include "solve/search_svg.hpp"
#include "text/atomic_file.hpp"

namespace foray::app {
namespace {

std::optional<std::string> own_file(const Arguments& arguments, const char* flag, FilesInUse& in_use) {
    if (!arguments.has(flag)) return std::nullopt;
    return in_use.claim_file(flag, arguments.text(flag));
}

std::vector<std::string> files_read(const Arguments& arguments, const host::Input& input) {
    std::vector<std::string> files = input.other_files;
    files.insert(files.end(), arguments.operands().begin(), arguments.operands().end());
    for (const host::Component& component : arguments.registry().components())
        files.push_back(component.library);
    return files;
}

}  // namespace

Flags RunFiles::flags() {
    return {{"svg", "FILE", "draw the route over a heat map of the expansions"},
            {"trace", "FILE", "write every step for the visualiser Posthoc; name it NAME.trace.json"}};
}

RunFiles::RunFiles(const Arguments& arguments, const host::Input& input, const Problem& problem,
                   Tracers& tracers)
    : problem_(problem), geometry_(geometry_of(problem)), graph_(problem.as<detail::NodeMap>()) {
    FilesInUse in_use(files_read(arguments, input));
    svg_path_ = own_file(arguments, "svg", in_use);
    if (svg_path_ && geometry_ == nullptr && graph_ == nullptr)
        throw InputError(
            "--svg draws boards, grids and maps, mazes too, and graphs with coordinates; for other worlds "
            "there is --trace");
    if (svg_path_) {
        if (!geometry_) require_positions(*graph_);
        expansions_.resize(geometry_ ? geometry_->board().square_count() : graph_->node_count());
        tracers.add(*this);
    }
    if (const auto path = own_file(arguments, "trace", in_use)) tracers.add(trace_.emplace(problem, *path));
}

void RunFiles::write(const host::Result& result) {
    if (trace_) trace_->finish(result.plan);
    if (!svg_path_) return;
    host::replace_file(*svg_path_, geometry_
                                       ? search_svg(*geometry_, problem_.as<CellCosts>(), expansions_, result)
                                       : graph_svg(problem_, *graph_, expansions_, result));
}

void RunFiles::expanded(State state, Cost /*g*/, Cost /*h*/, std::size_t /*generated*/,
                        bool /*is_backward*/) {
    if (state.empty()) return;
    ++expansions_.at(geometry_ ? geometry_->board().index(geometry_->position(state))
                               : graph_->node_of(state));
}

}  // namespace foray::app
