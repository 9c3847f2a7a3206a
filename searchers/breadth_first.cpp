// Breadth-first search: the frontier is a first-in, first-out queue.
// E. F. Moore, "The shortest path through a maze", International Symposium on the Theory of Switching, 1959.
#include "convention_options.hpp"

#include <foray/detail/expansion.hpp>
#include <foray/searcher.hpp>

#include <cassert>
#include <deque>

using namespace foray;

namespace {

/// Returns the node of the goal, or `no_node`.
template <class Nodes>
NodeId breadth_first(Search& search, Nodes& nodes, Conventions conventions) {
    const Problem& problem = search.problem();
    std::pmr::deque<NodeId> frontier(search.memory());

    // Only the first way to a state counts, as none has fewer actions.
    const auto reach = [&](State state, NodeId parent, Cost g) __attribute__((always_inline)) {
        const NodeId id = nodes.obtain(state);
        if (nodes[id].g != infinite_cost) return;
        nodes[id].g = g;
        nodes[id].parent = parent;
        if (search.is_traced()) trace_node(search, nodes, id, 0, 0);
        frontier.push_back(id);
    };

    // Step 1. Put the start in the queue.
    reach(problem.start(), no_node, 0);
    while (!frontier.empty()) {
        search.count_frontier(frontier.size());

        // Step 2. Take the oldest node.
        const NodeId id = frontier.front();
        frontier.pop_front();
        assert(nodes[id].g != infinite_cost);

        // Step 3. If it is a goal, its parents lead back along the plan.
        if (problem.is_goal(nodes.state(id))) return id;

        // Step 4. Expand it, and queue the successors that are new.
        const Cost g = nodes[id].g;
        const Successors& successors = detail::expand_node(search, nodes, id, 0, conventions);
        for (const auto [next, cost] : successors) reach(next, id, g + cost);

        // Many books test for the goal already here, which saves a whole level.
        if (!conventions.tests_at_generation) continue;
        const NodeId goal = detail::generated_goal(problem, nodes, id, successors);
        if (goal != no_node) return goal;
    }
    return no_node;
}

class BreadthFirst final : public Searcher {
public:
    Fit fit(const Task& task) const override {
        note_idle_ties(task);
        return {Promise::complete | promise_if(task.problem().cost_range().is_uniform(), Promise::optimal)};
    }

    void run(Search& search) const override {
        apply_order_and_ties(search);
        const auto run_on = [&](auto& nodes) {
            const NodeId goal = breadth_first(search, nodes, chosen_conventions(search.options()));
            if (goal != no_node)
                search.found(detail::chosen_plan(search, nodes, goal, chosen_ties(search.options())));
        };
        const Duplicates duplicates = chosen_duplicates(search.options());
        duplicates == Duplicates::visited ? with_nodes(search, run_on)
                                          : detail::with_tree(search, duplicates, run_on);
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    const Option ties{.name = "ties",
                      .type = OptionType::choice,
                      .fallback = "fifo",
                      .summary = "queue a node's successors as they come or by name; or straighten the route",
                      .choices = {"fifo", "name", "straight"}};
    registrar.add<BreadthFirst>(
        {.name = "breadth-first",
         .summary = "Expands the oldest node first; finds the fewest actions",
         .aliases = {"bfs"},
         .options = {ties, order_option(), goal_test_option(), parent_option(), duplicates_option()},
         .promises = "Complete. Optimal where all actions cost the same."});
}
