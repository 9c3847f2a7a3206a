#pragma once

#include "common/command.hpp"
#include "run/runner.hpp"
#include "solve/posthoc_trace.hpp"
#include "solve/tracers.hpp"

#include <foray/detail/node_map.hpp>
#include <foray/geometry.hpp>

#include <optional>
#include <string>
#include <vector>

namespace foray::app {

/// The files that show a run: `--svg` and `--trace`.
class RunFiles final : host::Tracer {
public:
    static Flags flags();

    /// Joins the `tracers` if a file is wanted. Throws InputError, before any search, if one cannot be made
    /// or would replace an input or the other.
    RunFiles(const Arguments& arguments, const host::Input& input, const Problem& problem, Tracers& tracers);

    void write(const host::Result& result);

private:
    void opened(State /*state*/, State /*parent*/, Cost /*g*/, Cost /*h*/, Cost /*priority*/) override {}
    void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) override;
    void iteration(Cost /*bound*/) override {}

    const Problem& problem_;
    std::shared_ptr<const Geometry> geometry_;
    const detail::NodeMap* graph_;
    std::optional<std::string> svg_path_;
    std::vector<std::uint64_t> expansions_;  ///< Of each square, or of each node of a graph.
    std::optional<PosthocTrace> trace_;
};

}  // namespace foray::app
