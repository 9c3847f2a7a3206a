#pragma once

#include "graph.hpp"

#include <foray/detail/node_map.hpp>

#include <algorithm>

namespace foray::graph {

/// A graph and its sorted goals, as a picture needs them.
class GraphMap final : public detail::NodeMap {
public:
    GraphMap(const Graph& graph, std::span<const Vertex> goals) : graph_(graph), goals_(goals) {}

    std::size_t node_count() const override { return graph_.size(); }
    std::size_t node_of(State state) const override { return static_cast<Vertex>(state[0]); }

    Place place(std::size_t node) const override {
        Place place{graph_.names[static_cast<Vertex>(node)], {}, std::ranges::binary_search(goals_, node)};
        if (node < graph_.positions.size()) {
            if (const std::optional<Point>& point = graph_.positions[node])
                place.position = {point->x, point->y};
        }
        return place;
    }

    std::vector<Link> links(std::size_t node) const override {
        std::vector<Link> links;
        for (const auto [to, cost] : graph_.outgoing[static_cast<Vertex>(node)]) links.push_back({to, cost});
        return links;
    }

private:
    const Graph& graph_;
    std::span<const Vertex> goals_;
};

}  // namespace foray::graph
