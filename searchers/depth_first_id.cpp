// Iterative deepening: depth-limited search with the limits 0, 1, 2 and so on.
// R. Korf, "Depth-first iterative-deepening: an optimal admissible tree search", Artificial Intelligence 27,
// 1985.
#include "convention_options.hpp"
#include "depth_limited.hpp"

#include <foray/detail/pass_trace.hpp>
#include <foray/searcher.hpp>

using namespace foray;

namespace {

class IterativeDeepening final : public Searcher {
public:
    Fit fit(const Task& task) const override {
        note_unused_table_size(task);
        return {Promise::complete | promise_if(task.problem().cost_range().is_uniform(), Promise::optimal)};
    }

    void run(Search& search) const override {
        apply_order_and_ties(search);
        const Conventions conventions = chosen_conventions(search.options());
        if (search.is_proved_unsolvable()) return;
        with_duplicate_table(search, [&]<class Table>(Table& table) {
            for (std::size_t limit = 0;; ++limit) {
                table.next_iteration();
                detail::trace_depth_limit(search, limit);
                DepthLimitRule<Table> rule{table, limit};
                if (depth_first_pass(search, rule, conventions) || !rule.reached_limit) return;
            }
        });
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    std::vector<Option> options = duplicate_table_options();
    options.insert(options.end(),
                   {successor_ties_option(), order_option(), goal_test_option(), parent_option()});
    registrar.add<IterativeDeepening>(
        {.name = "depth-first-id",
         .summary = "Iterative deepening: depth-first to depth 0, 1, 2 and so on",
         .aliases = {"iddfs"},
         .options = options,
         .promises = "Complete. Optimal where all actions cost the same."});
}
