#pragma once

#include <foray/detail/straight_routes.hpp>
#include <foray/detail/tree_nodes.hpp>
#include <foray/toolkit/conventions.hpp>
#include <foray/toolkit/nodes.hpp>

#include <type_traits>

// The steps of a search over stored nodes that depend on its conventions.
namespace foray::detail {

template <class Nodes>
[[gnu::noinline, gnu::cold]] const Successors& expand_without_parent(Search& search, Nodes& nodes, NodeId id,
                                                                     Cost h) {
    StateList parent(nodes.state(id).size());
    parent.push_back(nodes.state(nodes[id].parent));
    return search.expand_except(parent[0], nodes.state(id), nodes[id].g, h);
}

template <class Nodes>
[[gnu::always_inline]] inline const Successors& expand_node(Search& search, Nodes& nodes, NodeId id, Cost h,
                                                            Conventions conventions) {
    if constexpr (std::is_same_v<Nodes, TreeNodes>) nodes.descend_from(id);
    if (conventions.skips_parent && nodes[id].parent != no_node)
        return expand_without_parent(search, nodes, id, h);
    return search.expand(nodes.state(id), nodes[id].g, h);
}

/// The node of the first goal among the successors of `parent`, or `no_node`.
template <class Nodes>
[[gnu::noinline]] NodeId generated_goal(const Problem& problem, Nodes& nodes, NodeId parent,
                                        const Successors& successors) {
    for (const auto [state, cost] : successors) {
        if (!problem.is_goal(state)) continue;
        const NodeId goal = nodes.obtain(state);
        nodes[goal].g = nodes[parent].g + cost;
        nodes[goal].parent = parent;
        return goal;
    }
    return no_node;
}

/// Calls `body(nodes)` with an empty tree, unless there is evidently no plan: a tree may have no end.
template <class Body>
void with_tree(Search& search, Duplicates duplicates, Body body) {
    if (search.is_proved_unsolvable()) return;
    TreeNodes nodes(search.problem(), duplicates == Duplicates::path, search.memory());
    body(nodes);
}

/// The plan that ends in `goal`; under `ties=straight`, a straighter one that costs no more.
template <class Nodes>
Plan chosen_plan(Search& search, Nodes& nodes, NodeId goal, Ties ties) {
    const auto geometry = ties == Ties::straight ? geometry_of(search.problem()) : nullptr;
    if (!geometry) return plan_to(nodes, goal);
    if constexpr (!std::is_same_v<Nodes, TreeNodes>) choose_straight_parents(search, *geometry, nodes, goal);
    return TautRoute(search, *geometry, plan_to(nodes, goal)).pulled();
}

}  // namespace foray::detail
