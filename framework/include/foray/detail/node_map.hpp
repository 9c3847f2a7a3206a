#pragma once

#include <foray/state.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace foray::detail {

/// Capability of a Problem: its states stand on the nodes of a graph, which may have places on a plane. That
/// is enough to draw it. Nodes are numbered from 0.
class NodeMap {
public:
    static constexpr std::string_view id = "foray.node-map/1";

    struct Place {
        std::string name;
        std::optional<std::pair<double, double>> position;  ///< To the right, and up.
        bool is_goal;
    };
    struct Link {
        std::size_t to;
        Cost cost;
    };

    virtual std::size_t node_count() const = 0;
    virtual std::size_t node_of(State state) const = 0;
    virtual Place place(std::size_t node) const = 0;
    /// The edges that leave the node.
    virtual std::vector<Link> links(std::size_t node) const = 0;

protected:
    ~NodeMap() = default;
};

}  // namespace foray::detail
