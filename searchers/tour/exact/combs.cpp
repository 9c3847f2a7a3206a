// A comb is a handle and an odd number k of disjoint teeth, each partly inside the handle and partly
// outside. A circuit crosses their borders at least 3k + 1 times. Here a tooth is the two ends of an edge.
#include "exact/shrunk_graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace foray::tour {
namespace {

constexpr double least_comb_violation = 0.1;
constexpr double flow_rounding = 1e-6;
constexpr int most_repairs = 8;

double fractionality(double value) {
    return std::min(value, 1 - value);
}

/// The edges leaving the handle that make the best teeth, or none if even those violate nothing.
std::vector<Flow> best_teeth(const ShrunkGraph& graph, std::span<const int> handle,
                             const std::vector<bool>& inside) {
    std::vector<Flow> teeth;
    Flow most_fractional{-1, -1, 0};
    double slack = -1;
    for (const int vertex : handle) {
        for (const auto [neighbour, value] : graph.links(vertex)) {
            if (inside[neighbour]) continue;
            slack += fractionality(value);
            if (slack > -least_comb_violation) return {};
            if (value > 0.5) teeth.push_back({vertex, neighbour, value});
            if (fractionality(value) > fractionality(most_fractional.value))
                most_fractional = {vertex, neighbour, value};
        }
    }
    if (teeth.size() % 2 == 1) return teeth;
    if (slack + 1 - 2 * fractionality(most_fractional.value) > -least_comb_violation) return {};
    const auto is_it = [&](const Flow& tooth) {
        return tooth.one == most_fractional.one && tooth.other == most_fractional.other;
    };
    if (std::erase_if(teeth, is_it) == 0) teeth.push_back(most_fractional);
    return teeth;
}

/// A vertex that lies in two teeth, or -1.
int shared_vertex(std::span<const Flow> teeth) {
    std::vector<int> ends;
    for (const Flow& tooth : teeth) ends.insert(ends.end(), {tooth.one, tooth.other});
    std::ranges::sort(ends);
    const auto shared = std::ranges::adjacent_find(ends);
    return shared == ends.end() ? -1 : *shared;
}

std::optional<Cut> comb_around(const ShrunkGraph& graph, std::vector<int> handle) {
    std::vector<bool> inside(graph.size());
    for (const int vertex : handle) inside[vertex] = true;
    for (int repair = 0; repair < most_repairs; ++repair) {
        const std::vector<Flow> teeth = best_teeth(graph, handle, inside);
        if (teeth.size() < 3) break;
        // Where two teeth meet, moving that vertex across the border does away with both at no loss.
        if (const int shared = shared_vertex(teeth); shared >= 0) {
            if (std::erase(handle, shared) == 0) handle.push_back(shared);
            inside[shared].flip();
            continue;
        }
        Cut comb{{graph.side(handle)}, 3 * static_cast<int>(teeth.size()) + 1};
        for (const Flow& tooth : teeth) comb.sets.push_back(graph.side(std::array{tooth.one, tooth.other}));
        std::ranges::sort(comb.sets);
        return comb;
    }
    return std::nullopt;
}

/// Tries as a handle each component that forms as the edges are added, the most fractional first.
void add_blossoms(const ShrunkGraph& graph, std::vector<Cut>& cuts) {
    std::vector<Flow> edges = graph.edges();
    std::erase_if(edges, [](const Flow& edge) { return fractionality(edge.value) < flow_rounding; });
    std::ranges::stable_sort(edges, {}, [](const Flow& edge) { return -fractionality(edge.value); });

    DisjointSets components(graph.size());
    std::vector<std::vector<int>> members(graph.size());
    for (const Flow& edge : edges) {
        const int kept = components.find(edge.one);
        const int absorbed = components.find(edge.other);
        if (!components.join(kept, absorbed)) continue;
        for (const int root : {kept, absorbed}) {
            if (members[root].empty()) members[root].push_back(root);
        }
        members[kept].insert(members[kept].end(), members[absorbed].begin(), members[absorbed].end());
        if (std::optional<Cut> comb = comb_around(graph, members[kept])) cuts.push_back(std::move(*comb));
    }
}

/// Shrinks some of the edges of value 1, which keeps every degree at 2. Returns whether there were any.
bool shrink_at_random(ShrunkGraph& graph, std::minstd_rand& random) {
    DisjointSets groups(graph.size());
    bool any = false;
    for (const Flow& edge : graph.edges()) {
        if (edge.value < 1 - flow_rounding) continue;
        any = true;
        if (random() % 5 < 2) groups.join(edge.one, edge.other);
    }
    graph.shrink(std::move(groups));
    return any;
}

}  // namespace

std::vector<Cut> violated_combs(int nodes, std::span<const Flow> solution, std::minstd_rand& random) {
    constexpr int smallest_comb = 6;
    std::vector<Cut> cuts;
    ShrunkGraph graph(nodes, solution);
    do {
        add_blossoms(graph, cuts);
    } while (shrink_at_random(graph, random) && graph.size() >= smallest_comb);
    return cuts;
}

}  // namespace foray::tour
