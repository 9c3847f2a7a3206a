#include "checking/checks.hpp"
#include "checking/probe_heuristic.hpp"
#include "run/runner.hpp"

#include <foray/searcher.hpp>

#include <fmt/format.h>

#include <chrono>

namespace foray::checking {
namespace {

/// A binary tree without end or goal, which refuses to go on once a limit should have stopped the search.
class EndlessTree final : public Problem {
public:
    explicit EndlessTree(const host::Limits& limits) : limits_(limits) {}

    State start() const override { return {&root_, 1}; }
    bool is_goal(State /*state*/) const override { return false; }
    std::string state_name(State state) const override { return std::to_string(state[0]); }
    CostRange cost_range() const override { return {1, 1}; }

    void successors(State state, Successors& out) const override {
        ++expansions_;
        // Only calls count as late, so that a busy machine is not mistaken for a deaf searcher.
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began_;
        if (limits_.seconds && elapsed.count() > 2 * *limits_.seconds) ++late_expansions_;
        if (was_overrun()) throw PluginError("a limit was ignored");
        for (const Word branch : {1, 2}) out.add(hash_state(state) + branch, 1);
    }

    bool was_overrun() const {
        return late_expansions_ > 100'000 || (limits_.generated && expansions_ > 10 * *limits_.generated);
    }

private:
    Word root_ = 1;
    host::Limits limits_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    mutable std::uint64_t expansions_ = 0;
    mutable std::uint64_t late_expansions_ = 0;
};

}  // namespace

void check_limits(const host::Registry& registry, const host::Component& searcher, Journal& journal) {
    const std::vector<std::pair<std::string_view, host::Limits>> cases{
        {"--node-limit 1000", {.generated = 1000}},
        {"--time-limit 0.02", {.seconds = 0.02}},
    };
    for (const auto& [flag, limits] : cases) {
        journal.begin("");
        const EndlessTree tree(limits);
        const host::Component zero = ProbeHeuristic::component(tree, nullptr);
        const host::AlgorithmSpec spec{&searcher,
                                       searcher.as<Searcher>().takes_heuristic() ? &zero : nullptr};
        const host::Result result = host::Runner(registry).run(tree, spec, {.limits = limits});
        if (tree.was_overrun()) {
            return journal.observe(
                {obeys_limits, true,
                 fmt::format("on an endless tree it runs past {}; take successors from search.expand, which "
                             "counts them, and let what it throws pass",
                             flag)});
        }
        if (result.stopped_by) journal.observe({obeys_limits});
    }
}

}  // namespace foray::checking
