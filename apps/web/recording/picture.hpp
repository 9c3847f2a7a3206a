#pragma once

#include "text/json_writer.hpp"

#include <foray/detail/node_map.hpp>
#include <foray/geometry.hpp>
#include <foray/problem.hpp>

#include <cstdint>
#include <memory>

namespace foray::web {

/// A problem as the page draws it: terrain, whose places are its cells, or a graph, whose places are its
/// nodes. The problem must outlive it.
class Picture {
public:
    /// Throws InputError if the problem is neither, or too large for the page.
    explicit Picture(const Problem& problem);

    const Problem& problem() const { return problem_; }
    /// Null for a graph.
    const Geometry* terrain() const { return terrain_.get(); }

    std::size_t place_count() const;
    std::uint32_t place_of(State state) const;

    /// What `Terrain` or `Drawing` of the page is made from.
    host::JsonObject json() const;

private:
    const Problem& problem_;
    std::shared_ptr<const Geometry> terrain_;
    const detail::NodeMap* graph_;
};

}  // namespace foray::web
