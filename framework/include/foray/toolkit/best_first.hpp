#pragma once

#include <foray/detail/expansion.hpp>
#include <foray/detail/frontier.hpp>
#include <foray/search.hpp>
#include <foray/toolkit/bucket_queue.hpp>
#include <foray/toolkit/conventions.hpp>
#include <foray/toolkit/nodes.hpp>

#include <optional>
#include <type_traits>

// Sources written for 1.0 may rely on getting these from here.
#include <functional>
#include <queue>
#include <tuple>

// Best-first graph search (J. Pearl, Heuristics, 1984): uniform-cost search, A* and greedy search differ only
// in the priority that they give a node.
namespace foray {

struct BestFirstSettings {
    Ties ties = Ties::lifo;
    /// Whether a closed node returns to the frontier when a cheaper way to it is found.
    bool reopens = false;
};

/// The priority of uniform-cost search and A*.
struct CostPlusEstimate {
    Cost operator()(Cost g, Cost h) const { return g + h; }
};

namespace detail {

/// The h of a node that leaves the frontier. Under g + h the heuristic need not be asked again.
template <class Priority>
Cost estimate_of(Search& search, State state, Cost g, Cost priority) {
    return std::is_same_v<Priority, CostPlusEstimate> ? priority - g : search.estimate(state);
}

/// Returns the node of the goal, or `no_node`.
template <class Nodes, class Queue, class Priority>
[[gnu::noinline]] NodeId best_first(Search& search, Nodes& nodes, Queue& queue, Priority priority_of,
                                    bool reopens, Conventions conventions) {
    const Problem& problem = search.problem();
    Frontier frontier(problem, nodes, queue);

    // Keeps a way to a state, at cost g, if it is the cheapest so far.
    const auto relax = [&](State state, NodeId parent, Cost g) __attribute__((always_inline)) {
        const NodeId id = nodes.obtain(state);
        if (g >= nodes[id].g) return;
        const bool was_closed = nodes.is_closed(id);
        if (was_closed && !reopens) return;
        const Cost h = search.estimate(state);
        if (h == infinite_cost) return;
        if (was_closed) {
            nodes.set_closed(id, false);
            search.count_reopened();
        }
        const bool is_new = was_closed || nodes[id].g == infinite_cost;
        nodes[id].g = g;
        nodes[id].parent = parent;
        const Cost priority = priority_of(g, h);
        if (search.is_traced()) trace_node(search, nodes, id, h, priority);
        frontier.push(id, priority, h, is_new);
    };

    // Step 1. Put the start on the frontier.
    relax(problem.start(), no_node, 0);
    while (frontier.size() > 0) {
        search.count_frontier(frontier.size());

        // Step 2. Move a node of least priority from the frontier to the closed set.
        const auto [priority, id] = frontier.close_best();
        const State state = nodes.state(id);
        const Cost g = nodes[id].g;
        assert(nodes[id].parent == no_node ? g == 0 : nodes[nodes[id].parent].g <= g);

        // Step 3. If it is a goal, its parents lead back along the plan.
        if (problem.is_goal(state)) return id;

        // Step 4. Expand it.
        const Cost h = estimate_of<Priority>(search, state, g, priority);
        const Successors& successors = expand_node(search, nodes, id, h, conventions);
        frontier.prefetch(id, successors);

        // Step 5. Relax the action to each successor.
        for (const auto [next, cost] : successors) relax(next, id, g + cost);
        if (!conventions.tests_at_generation) continue;
        if (const NodeId goal = generated_goal(problem, nodes, id, successors); goal != no_node) return goal;
    }
    return no_node;
}

}  // namespace detail

/// Expands the open node of least `priority_of(g, h)` until it is a goal. The priority is never negative,
/// and does not rise when g falls. Returns the g of the goal, if it found one.
template <class Priority = CostPlusEstimate>
std::optional<Cost> best_first_search(Search& search, BestFirstSettings settings, Priority priority_of = {},
                                      Conventions conventions = {},
                                      Duplicates duplicates = Duplicates::visited) {
    std::optional<Cost> cost;
    const auto run = [&](auto& nodes, auto&& queue) {
        const NodeId goal =
            detail::best_first(search, nodes, queue, priority_of, settings.reopens, conventions);
        if (goal == no_node) return;
        cost = nodes[goal].g;
        search.found(detail::chosen_plan(search, nodes, goal, settings.ties));
    };
    if (duplicates == Duplicates::visited) {
        with_nodes(search, [&](auto& nodes) {
            detail::with_queue(search, nodes, settings.ties, [&](auto&& queue) { run(nodes, queue); });
        });
    } else {
        detail::with_tree(search, duplicates, [&](auto& nodes) {
            run(nodes, detail::TieBreakingQueue(search, nodes, settings.ties));
        });
    }
    return cost;
}

}  // namespace foray
