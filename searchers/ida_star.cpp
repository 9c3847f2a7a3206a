// IDA*: depth-first passes that cut off at a bound on f = g + h, each with a higher bound than the last.
// R. Korf, "Depth-first iterative-deepening: an optimal admissible tree search", Artificial Intelligence 27,
// 1985.
#include "bound_schedule.hpp"
#include "convention_options.hpp"

#include <foray/searcher.hpp>
#include <foray/tiles.hpp>
#include <foray/toolkit/depth_first.hpp>
#include <foray/toolkit/duplicate_table.hpp>

#include <cassert>

using namespace foray;

namespace {

/// One iteration. A plan that costs more than the lower bound does not end it, but lowers its bound.
template <class Table>
struct CostBoundRule {
    Search& search;
    Table& table;
    Cost lower_bound;
    Cost bound;
    Cost best;  ///< The cost of the cheapest plan so far.
    std::uint64_t max_expansions;
    std::uint64_t skipping_until;  ///< For so many expansions, nodes right at the bound skip the table.
    Cost least_cut_off = infinite_cost;
    std::uint64_t expansions = 0;
    std::uint64_t look_ups = 0;
    std::uint64_t hits = 0;

    [[gnu::always_inline]] bool admits(Arrival& node, const CurrentPath& path) {
        if (node.depth >= 2 && same_state(node.state, path[node.depth - 2]) && table.avoids_cycles())
            return false;
        node.h = search.estimate(node.state);
        const Cost f = node.g + node.h;
        if (f > bound) {
            if (f < least_cut_off && !table.prunes(node.state, node.g, path)) least_cut_off = f;
            return false;
        }
        if (skips_table(node)) return true;
        const bool is_duplicate = table.prunes(node.state, node.g, path);
        ++look_ups;
        hits += is_duplicate;
        return !is_duplicate;
    }
    bool enters(const Arrival& node) {
        if (is_abandoned() || node.g + node.h > bound) return false;
        return skips_table(node) || table.enter(node.state, node.g);
    }
    bool expands(const Arrival& /*node*/) { return ++expansions <= max_expansions; }
    bool goes_on_after(const Arrival& goal) {
        best = goal.g;
        bound = best - 1;
        return best > lower_bound;
    }

    bool is_abandoned() const { return expansions > max_expansions; }
    bool skips_table(const Arrival& node) const {
        return node.g + node.h == bound && expansions < skipping_until;
    }

    /// Where duplicates are rare, as in the 15-puzzle, looking up the many nodes at the bound costs more than
    /// their small subtrees do. The next iteration omits that, until it grows suspiciously large.
    std::uint64_t skipping_next_time() const {
        return expansions > 10'000 && 6 * hits < look_ups ? 16 * expansions : 0;
    }
};

/// Plans cost a multiple of this.
Cost cost_step(const Problem& problem) {
    const CostRange costs = problem.cost_range();
    return costs.is_uniform() ? std::max<Cost>(costs.least, 1) : 1;
}

template <class Table>
void deepen(Search& search, Table& table) {
    const Cost step = cost_step(search.problem());
    const auto rounded_up = [&](Cost cost) {
        return std::min((cost + step - 1) / step * step, infinite_cost);
    };
    const bool is_admissible = includes(search.heuristic_promises(), Promise::admissible);
    const bool has_free_actions =
        search.problem().cost_range().least == 0;  // only the table stops their cycles
    const Conventions conventions = chosen_conventions(search.options());
    BoundSchedule schedule(search);

    // Step 1. No plan costs less than the start's estimate.
    Cost lower_bound = rounded_up(search.estimate(search.problem().start()));
    Cost best = infinite_cost;
    std::uint64_t skipping_until = 0;
    while (lower_bound < best) {
        if (is_admissible) search.raise_lower_bound(lower_bound);

        // Step 2. Search depth-first, and cut off the nodes whose f is past the bound.
        const Cost bound = std::min(lower_bound + schedule.margin() / step * step, best - 1);
        table.next_iteration();
        search.trace_iteration(bound);
        CostBoundRule<Table> rule{search,        table, lower_bound, bound, best, schedule.max_expansions(),
                                  skipping_until};
        depth_first_pass(search, rule, conventions);
        best = rule.best;
        skipping_until = has_free_actions ? 0 : rule.skipping_next_time();

        // Step 3. Any cheaper plan leads through a node that was cut off, so the least such f is a lower
        // bound.
        if (rule.is_abandoned()) {
            schedule.abandoned();
        } else {
            assert(rule.least_cut_off > rule.bound);
            lower_bound = std::min(rounded_up(rule.least_cut_off), best);
            schedule.completed(rule.expansions, table.repeats(), lower_bound - bound);
        }
    }
}

class IdaStar final : public Searcher {
public:
    bool takes_heuristic() const override { return true; }
    /// From the 15-puzzle on, A* runs out of memory first.
    Fit fit(const Task& task) const override {
        note_unused_table_size(task);
        const auto* tiles = task.problem().as<Tiles>();
        return {complete_if_pruning(task) | Promise::optimal,
                tiles != nullptr && tiles->cell_count() >= 16 ? 20 : 0};
    }

    void run(Search& search) const override {
        apply_order_and_ties(search);
        if (search.is_proved_unsolvable()) return;
        with_duplicate_table(search, [&](auto& table) { deepen(search, table); });
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    std::vector<Option> options = duplicate_table_options();
    options.push_back({.name = "bounds",
                       .type = OptionType::choice,
                       .fallback = "adaptive",
                       .summary = "raise the bound so that iterations keep growing, or to the next f alone",
                       .choices = {"adaptive", "textbook"}});
    options.insert(options.end(), {successor_ties_option(), order_option(), parent_option()});
    registrar.add<IdaStar>({.name = "ida-star",
                            .summary = "Iterative deepening on cost so far plus estimate",
                            .options = options,
                            .promises = "Complete. Optimal with an admissible heuristic."});
}
