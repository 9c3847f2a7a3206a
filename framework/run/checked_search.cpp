#include "run/checked_search.hpp"

#include "run/bundle.hpp"
#include "run/prefault.hpp"

#include <foray/searcher.hpp>

#include <limits>

namespace foray::host {
namespace {

using namespace std::chrono_literals;

/// A heuristic with the context that it may keep. It ignores the words after the original state.
class OwnedHeuristic final : public Heuristic {
public:
    OwnedHeuristic(const RunResources& resources, const Algorithm& algorithm, const Problem& problem)
        : context_(resources.for_library(algorithm.spec.heuristic->library), problem,
                   algorithm.heuristic_options, Promise::none),
          width_(problem.start().size()),
          heuristic_(algorithm.spec.heuristic->as<HeuristicFactory>().make(context_)) {
        if (!heuristic_) throw PluginError("the heuristic's factory returned nothing");
    }

    Cost estimate(State state) override {
        return std::clamp<Cost>(heuristic_->estimate(state.first(width_)), 0, infinite_cost);
    }
    Heuristic& unwrapped() { return *heuristic_; }

private:
    RunContext<Context> context_;
    std::size_t width_;
    std::unique_ptr<Heuristic> heuristic_;
};

}  // namespace

CheckedSearch::CheckedSearch(const RunResources& resources, const Algorithm& algorithm,
                             const Problem& original, const Problem& searched, Restriction* restriction)
    : RunContext(resources.for_library(algorithm.spec.searcher->library), searched,
                 algorithm.searcher_options, algorithm.heuristic_promises, searched),
      algorithm_(algorithm),
      original_(original),
      restriction_(restriction) {
    is_traced_ = resources.settings.tracer != nullptr;
}

void CheckedSearch::run() {
    resources_.workspace.begin_search();
    const auto* solvability = original_.as<Solvability>();
    if (solvability != nullptr && solvability->is_too_large_to_exhaust() && is_proved_unsolvable()) return;

    const Budget::Booking booking(resources_.budget, Budget::Account::search);
    std::optional<OwnedHeuristic> heuristic;
    if (algorithm_.spec.heuristic != nullptr) {
        heuristic.emplace(resources_, algorithm_, original_);
        heuristic_ = problem_ == &original_ ? &heuristic->unwrapped() : &*heuristic;
    }
    if (Heuristic* const admissible = restriction_ != nullptr ? admissible_heuristic() : nullptr) {
        const Cost h = admissible->estimate(problem_->start());
        if (h < infinite_cost && restriction_->rules_out(h, findings_)) throw Stop{};
    }
    algorithm_.spec.searcher->as<Searcher>().run(*this);
}

void CheckedSearch::continue_from(const CheckedSearch& earlier) {
    counters_ = earlier.counters_;
    counters_.f_fell = true;
    findings_.exclusion = earlier.findings_.exclusion;
    trace_iteration(infinite_cost);
}

void CheckedSearch::write_counts(Record& record) const {
    record.generated = counters_.generated;
    record.expanded = counters_.expanded;
    record.reopened = counters_.reopened;
    record.max_frontier = counters_.max_frontier;
    const Cost cost = findings_.replayed.cost;
    if (record.optimal && !counters_.f_fell && counters_.last_f <= cost) {
        record.expanded_below_cost =
            counters_.last_f < cost ? counters_.expanded : counters_.expanded_below_last_f;
    }
}

void CheckedSearch::review(Expansion expansion) {
    if (expansion.successors != nullptr) {
        if (order_) order_->apply(original_state(expansion.state), *expansion.successors);
        if (restriction_ != nullptr && !expansion.is_backward)
            restriction_->prune(expansion.state, expansion.g, admissible_heuristic(), *expansion.successors,
                                findings_);
    }
    constexpr std::uint64_t no_limit = std::numeric_limits<std::int64_t>::max();
    const std::uint64_t node_limit =
        std::min(resources_.settings.limits.generated.value_or(no_limit), no_limit);
    if (counters_.generated + expansion.size() > node_limit) resources_.budget.stop(Status::node_limit);
    const std::uint64_t work = counters_.generated + counters_.expanded + expansion.size();
    if (work >= next_clock_check_) pace_clock_checks(work);
    if (is_traced_) {
        resources_.settings.tracer->expanded(original_state(expansion.state), expansion.g, expansion.h,
                                             expansion.size(), expansion.is_backward);
    }
    const bool sees_every_node = is_traced_ || order_ || restriction_ != nullptr;
    next_review_ = sees_every_node ? 0 : std::min(next_clock_check_, node_limit + counters_.expanded);
}

/// Aims at a look at the clock every fraction of a millisecond, however slow a node is.
void CheckedSearch::pace_clock_checks(std::uint64_t work) {
    constexpr std::uint64_t longest_interval = 4096;
    const Clock::duration now = check_and_report();
    const bool was_quick = now - std::exchange(last_clock_check_, now) < 500us;
    clock_interval_ = was_quick ? std::min(2 * clock_interval_, longest_interval) : clock_interval_ / 4 + 1;
    next_clock_check_ = work + clock_interval_;
}

void CheckedSearch::poll() {
    check_and_report();
}

Clock::duration CheckedSearch::check_and_report() {
    const Clock::duration now = resources_.budget.check();
    if (resources_.settings.on_progress && now - last_progress_ >= 100ms &&
        !resources_.budget.is_setting_up()) {
        last_progress_ = now;

        Progress progress{std::chrono::duration<double>(now).count(), counters_.generated, {}, {}};
        if (findings_.plan) progress.cost = in_units(original_, findings_.replayed.cost);
        if (findings_.lower_bound) progress.lower_bound = in_units(original_, *findings_.lower_bound);
        resources_.settings.on_progress(progress);
    }
    return now;
}

void CheckedSearch::trace_open(State state, State parent, Cost g, Cost h, Cost priority) {
    if (is_traced_)
        resources_.settings.tracer->opened(original_state(state), original_state(parent), g, h, priority);
}

void CheckedSearch::trace_iteration(Cost bound) {
    if (is_traced_) resources_.settings.tracer->iteration(bound);
}

void CheckedSearch::trace_depth_limit(std::size_t limit) const {
    if (is_traced_) resources_.settings.tracer->deepened(static_cast<Cost>(limit), original_.cost_unit());
}

void CheckedSearch::trace_weight(double weight, Cost bound) const {
    if (is_traced_) resources_.settings.tracer->reweighted(weight, bound);
}

StateList CheckedSearch::original_states(StateList states) const {
    if (problem_ == &original_) return states;
    StateList originals(original_.start().size());
    for (std::size_t index = 0; index < states.size(); ++index)
        originals.push_back(original_state(states[index]));
    return originals;
}

/// The h that a searcher reports will not do, as it may be weighted.
Heuristic* CheckedSearch::admissible_heuristic() const {
    return includes(algorithm_.heuristic_promises, Promise::admissible) ? heuristic_ : nullptr;
}

template <class Check>
auto CheckedSearch::noting_breach(Check check) {
    try {
        return check();
    } catch (const PluginError& error) {
        findings_.broken_contract = error.what();
        throw;
    }
}

void CheckedSearch::found(Plan plan) {
    const Budget::Booking booking(resources_.budget, Budget::Account::checking);
    plan = original_states(std::move(plan));
    const Replayed replayed = noting_breach([&] { return replay(original_, plan, [this] { poll(); }); });
    if (restriction_ != nullptr && !restriction_->accepts(replayed.moves, findings_)) return;
    if (findings_.plan && findings_.replayed.cost < replayed.cost) return;
    findings_.plan = std::move(plan);
    findings_.replayed = replayed;
}

void CheckedSearch::raise_lower_bound(Cost bound) {
    // Such a bound is not recorded: it may pass over plans that the restriction hid from the searcher.
    if (restriction_ != nullptr && restriction_->rules_out(bound, findings_)) throw Stop{};
    findings_.lower_bound = std::max(findings_.lower_bound.value_or(0), bound);
}

void CheckedSearch::found_bundle(Bundle bundle) {
    bundle.states = original_states(std::move(bundle.states));
    const Cost cost = noting_breach([&] {
        const Budget::Booking booking(resources_.budget, Budget::Account::checking);
        return replay_bundle(original_, bundle, [this] { poll(); });
    });
    PathCount paths = count_paths(bundle, Moves(original_), [this] { poll(); });
    if (restriction_ != nullptr && !restriction_->accepts(paths.most_moves, findings_)) return;
    findings_.count = std::move(paths.decimal);
    findings_.bundle = std::move(bundle);
    findings_.bundle_cost = cost;
}

bool CheckedSearch::is_proved_unsolvable() {
    const auto* solvability = original_.as<Solvability>();
    if (solvability == nullptr) return false;
    const Budget::Booking booking(resources_.budget, Budget::Account::setup);
    RunContext<Context> context(resources_.for_library({}), original_, options(), Promise::none);
    findings_.proof_of_no_plan = solvability->why_unsolvable(context);
    return !findings_.proof_of_no_plan.empty();
}

void CheckedSearch::order_successors(std::string_view order) {
    if (lowered(order) == "natural") return;
    order_.emplace(original_, order, problem_->start().size());
    next_review_ = 0;
}

NodeArray CheckedSearch::borrow_nodes(std::size_t count) {
    if (count == 0 || count >= no_node || count * sizeof(Node) > memory_left() / 4 * 3) return {nullptr, 0};
    resources_.budget.charge_memory(count * sizeof(Node));
    const NodeArray nodes = resources_.workspace.lend_nodes(count);
    if (resources_.settings.prefaults_nodes && Workspace::is_untouched(nodes)) {
        const Budget::Booking booking(resources_.budget, Budget::Account::checking);
        prefault(nodes.nodes, count * sizeof(Node));
    }
    return nodes;
}

std::unique_ptr<Heuristic> CheckedSearch::heuristic_for(const Problem& problem) {
    if (algorithm_.spec.heuristic == nullptr) return nullptr;
    const Fit fit = heuristic_fit(*algorithm_.spec.heuristic, algorithm_.heuristic_options, problem);
    if (!fit.refusal.empty() || !includes(fit.promises, algorithm_.heuristic_promises)) return nullptr;
    return std::make_unique<OwnedHeuristic>(resources_, algorithm_, problem);
}

}  // namespace foray::host
