// Depth-first search: the frontier is a stack.
// R. Tarjan, "Depth-first search and linear graph algorithms", SIAM Journal on Computing 1, 1972.
#include "convention_options.hpp"
#include "depth_limited.hpp"

#include <foray/searcher.hpp>
#include <foray/toolkit/nodes.hpp>

using namespace foray;

namespace {

/// Enters each state once, from the deepest node that generates it. That lets a state wait on the stack many
/// times, hundreds for a rider, so a large stack takes only states that are not on it yet.
template <class Nodes>
struct VisitedSetRule {
    static constexpr std::size_t large_stack = std::size_t{1} << 20;

    Nodes& visited;
    std::size_t limit;
    bool reached_limit = false;
    std::size_t stack_size = 0;

    bool admits(const Arrival& node, const CurrentPath& /*path*/) {
        const NodeId id = visited.find(node.state);
        if (id != no_node && (visited.is_closed(id) || stack_size >= large_stack)) return false;
        visited.obtain(node.state);
        ++stack_size;
        return true;
    }
    bool enters(const Arrival& node) {
        --stack_size;
        const NodeId id = visited.obtain(node.state);
        const bool is_new = !visited.is_closed(id);
        visited.set_closed(id, true);
        return is_new;
    }
    bool expands(const Arrival& node) {
        reached_limit |= node.depth == limit;
        return node.depth < limit;
    }
};

class DepthFirst final : public Searcher {
public:
    Fit fit(const Task& task) const override { return {complete_if_pruning(task)}; }

    void run(Search& search) const override {
        apply_order_and_ties(search);
        const Duplicates duplicates = chosen_duplicates(search.options());
        const bool keeps_visited = duplicates == Duplicates::visited;
        std::size_t limit = keeps_visited ? SIZE_MAX : longest_path;
        if (search.options().has("depth-limit"))
            limit = static_cast<std::size_t>(search.options().integer("depth-limit"));
        if (keeps_visited && is_settled_by_visited_set(search, limit)) return;
        if (duplicates == Duplicates::none && search.is_proved_unsolvable()) return;

        // A state that was first met deep down must be entered again when it is met nearer the start. Without
        // a table, this is the textbook form, which avoids only cycles on the current path.
        HashedNodes nodes(search.problem().start().size(), search.memory());
        DuplicateTable table(nodes, keeps_visited ? SIZE_MAX : 0, duplicates != Duplicates::none);
        table.next_iteration();
        if (keeps_visited) search.trace_iteration(infinite_cost);
        DepthLimitRule<decltype(table)> rule{table, limit};
        if (!depth_first_pass(search, rule, chosen_conventions(search.options())) && rule.reached_limit)
            search.give_up("no plan within the depth limit of " + std::to_string(limit));
    }

private:
    static constexpr std::size_t longest_path = 1'000'000;

    static bool is_settled_by_visited_set(Search& search, std::size_t limit) {
        bool is_settled = false;
        with_nodes(search, [&]<class Nodes>(Nodes& nodes) {
            VisitedSetRule<Nodes> rule{nodes, limit};
            is_settled =
                depth_first_pass(search, rule, chosen_conventions(search.options())) || !rule.reached_limit;
        });
        return is_settled;
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add<DepthFirst>(
        {.name = "depth-first",
         .summary = "Expands the newest node first; finds some plan",
         .aliases = {"dfs"},
         .options = {duplicates_option(),
                     {.name = "depth-limit",
                      .type = OptionType::integer,
                      .summary = "the most actions in a plan (without a visited set, 1000000 unless given)",
                      .minimum = 0,
                      .maximum = 1e9},
                     successor_ties_option(),
                     order_option(),
                     goal_test_option(),
                     parent_option()},
         .promises = "Complete on finite problems, down to the depth limit. Not optimal."});
}
