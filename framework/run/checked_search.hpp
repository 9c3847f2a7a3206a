#pragma once

#include "registry/algorithm.hpp"
#include "run/record.hpp"
#include "run/replay.hpp"
#include "run/run_context.hpp"
#include "run/successor_order.hpp"

#include <foray/detail/pass_trace.hpp>
#include <foray/search.hpp>

#include <optional>
#include <string>

namespace foray::host {

/// What a searcher has handed over so far, in the states of the original problem.
struct Findings {
    std::optional<Plan> plan;
    Replayed replayed;
    std::optional<Cost> lower_bound;
    std::optional<Bundle> bundle;
    Cost bundle_cost = 0;
    std::optional<std::string> count;
    std::optional<std::string> gave_up;
    std::string proof_of_no_plan;
    std::string broken_contract;  ///< Kept here in case the searcher swallows the exception.
    std::string exclusion;        ///< Unless empty, what a Restriction makes of finding no plan.
    bool refused_a_plan = false;  ///< So the one that is kept may not be the cheapest allowed.
};

/// Narrows the plans that a pass may find, and notes in its findings when it does.
class Restriction {
public:
    virtual ~Restriction() = default;

    /// Whether no plan that costs this much or more is allowed.
    virtual bool rules_out(Cost cost, Findings& findings) = 0;
    /// Drops successors that lead to no allowed plan. `admissible` may be null.
    virtual void prune(State from, Cost g, Heuristic* admissible, Successors& successors,
                       Findings& findings) = 0;
    virtual bool accepts(std::uint64_t moves, Findings& findings) = 0;
};

/// One pass of a searcher: counts its nodes, enforces the limits, replays its plans and feeds the tracer.
class CheckedSearch final : public RunContext<Search>, public detail::PassTrace {
public:
    /// `searched` is `original`, or that with more words after each of its states.
    CheckedSearch(const RunResources& resources, const Algorithm& algorithm, const Problem& original,
                  const Problem& searched, Restriction* restriction = nullptr);

    /// Passes on whatever the plugins throw, and Stop.
    void run();
    /// Carries on the counts of an earlier pass.
    void continue_from(const CheckedSearch& earlier);

    const Algorithm& algorithm() const { return algorithm_; }
    Findings& findings() { return findings_; }
    bool met_dead_end() const { return met_dead_end_; }
    void write_counts(Record& record) const;
    std::string idle_order() const { return order_ ? order_->why_idle() : ""; }

    const void* capability(std::string_view wanted) const override {
        const void* const own = offer<detail::PassTrace>(this, wanted);
        return own != nullptr ? own : RunContext::capability(wanted);
    }
    void poll() override;
    void trace_open(State state, State parent, Cost g, Cost h, Cost priority) override;
    void trace_iteration(Cost bound) override;
    void trace_depth_limit(std::size_t limit) const override;
    void trace_weight(double weight, Cost bound) const override;
    void found(Plan plan) override;
    void raise_lower_bound(Cost bound) override;
    void give_up(std::string reason) override { findings_.gave_up = std::move(reason); }
    void prove_unsolvable(std::string reason) override { findings_.proof_of_no_plan = std::move(reason); }
    bool wants_bundle() const override { return resources_.settings.wants_bundle; }
    void found_bundle(Bundle bundle) override;
    bool is_proved_unsolvable() override;
    void order_successors(std::string_view order) override;
    NodeArray borrow_nodes(std::size_t count) override;
    std::unique_ptr<Heuristic> heuristic_for(const Problem& problem) override;

private:
    void review(Expansion expansion) override;
    Clock::duration check_and_report();
    void pace_clock_checks(std::uint64_t work);
    State original_state(State state) const {
        return state.first(std::min(state.size(), original_.start().size()));
    }
    StateList original_states(StateList states) const;
    Heuristic* admissible_heuristic() const;
    template <class Check>
    auto noting_breach(Check check);

    const Algorithm& algorithm_;
    const Problem& original_;
    Restriction* restriction_;
    Findings findings_;
    std::optional<SuccessorOrder> order_;

    std::uint64_t next_clock_check_ = 0;
    std::uint64_t clock_interval_ = 8;
    Clock::duration last_clock_check_{};
    Clock::duration last_progress_{};
};

}  // namespace foray::host
