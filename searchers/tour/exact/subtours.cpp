#include "exact/shrunk_graph.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace foray::tour {
namespace {

constexpr double too_light = 2 - 1e-4;
constexpr double degree_rounding = 1e-9;

/// Joins pairs that no lightest cut needs to part, because one has half its degree on their edge
/// (Padberg and Rinaldi). Returns whether there were any.
bool join_heavy_pairs(const ShrunkGraph& graph, DisjointSets& groups) {
    std::vector<bool> paired(graph.size());
    bool any = false;
    for (const auto [one, other, value] : graph.edges()) {
        if (paired[one] || paired[other]) continue;
        if (2 * value + degree_rounding < std::max(graph.degree(one), graph.degree(other))) continue;
        paired[one] = paired[other] = true;
        any = groups.join(one, other);
    }
    return any;
}

/// One phase of Stoer and Wagner's method, on a connected graph. It takes the vertices by greatest
/// attachment to those before, and joins those that only a heavy cut or the last vertex's own can part.
void join_by_attachment(const ShrunkGraph& graph, DisjointSets& groups) {
    std::vector<double> attachment(graph.size());
    std::vector<bool> taken(graph.size());
    std::priority_queue<std::pair<double, int>> queue;
    queue.emplace(0, 0);
    int last = 0;
    int before_last = 0;
    while (!queue.empty()) {
        const int vertex = queue.top().second;
        queue.pop();
        if (taken[vertex]) continue;
        taken[vertex] = true;
        before_last = std::exchange(last, vertex);
        for (const auto [neighbour, value] : graph.links(vertex)) {
            if (taken[neighbour]) continue;
            queue.emplace(attachment[neighbour] += value, neighbour);
            if (attachment[neighbour] >= too_light) groups.join(vertex, neighbour);
        }
    }
    groups.join(before_last, last);
}

}  // namespace

std::vector<Cut> violated_subtours(int nodes, std::span<const Flow> solution) {
    ShrunkGraph graph(nodes, solution);
    DisjointSets components(nodes);
    int component_count = nodes;
    for (const Flow& edge : solution) component_count -= components.join(edge.one, edge.other) ? 1 : 0;
    if (component_count > 1) graph.shrink(components);

    std::vector<Cut> cuts;
    while (graph.size() > 1) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            if (graph.degree(vertex) < too_light) cuts.push_back({{graph.side({&vertex, 1})}, 2});
        }
        if (component_count > 1) break;
        DisjointSets groups(graph.size());
        if (!join_heavy_pairs(graph, groups)) join_by_attachment(graph, groups);
        graph.shrink(std::move(groups));
    }
    return cuts;
}

}  // namespace foray::tour
