#include "run/move_limit.hpp"

#include <foray/toolkit/nodes.hpp>

#include <fmt/format.h>

#include <deque>

namespace foray::host {
namespace {

/// False if breadth-first search proves that no plan has at most that many moves. On a problem that is too
/// large to exhaust, it does not try for long.
bool may_have_plan_within(Context& context, std::uint64_t max_moves) {
    const Problem& problem = context.problem();
    const Moves rule(problem);
    const auto* solvability = problem.as<Solvability>();
    const std::size_t most_nodes =
        solvability != nullptr && solvability->is_too_large_to_exhaust() ? 1'000'000 : no_node;
    HashedNodes nodes(problem.start().size(), context.memory());  // `g` counts moves
    std::pmr::deque<NodeId> frontier({nodes.obtain(problem.start())}, context.memory());
    nodes[0].g = 0;
    Successors successors(problem.start().size());
    while (!frontier.empty()) {
        context.poll();
        const NodeId id = frontier.front();
        frontier.pop_front();
        if (problem.is_goal(nodes.state(id)) || nodes.size() > most_nodes) return true;
        successors.clear();
        problem.successors(nodes.state(id), successors);
        for (const Successor successor : successors) {
            const bool is_free = !rule.is_move(nodes.state(id), successor.state);
            const Cost moves = nodes[id].g + (is_free ? 0 : 1);
            if (static_cast<std::uint64_t>(moves) > max_moves) continue;
            const NodeId next = nodes.obtain(successor.state);
            if (moves >= nodes[next].g) continue;
            nodes[next].g = moves;
            frontier.insert(is_free ? frontier.begin() : frontier.end(), next);
        }
    }
    return false;
}

}  // namespace

MoveLimit::MoveLimit(const Registry& registry, const RunResources& resources, const Algorithm& algorithm,
                     const Problem& problem, std::uint64_t max_moves)
    : registry_(registry),
      resources_(resources),
      problem_(problem),
      moves_(problem),
      max_moves_(max_moves),
      kept_(problem.start().size()),
      first_(resources, algorithm, problem, problem, this),
      counting_(algorithm) {}

void MoveLimit::run() {
    const Cost dearest = problem_.cost_range().greatest;
    if (dearest > 0 && dearest < infinite_cost) {
        if (moves_.has_fixed_other_cost() && max_moves_ < static_cast<std::uint64_t>(infinite_cost / dearest))
            ceiling_ = static_cast<Cost>(max_moves_) * dearest;
        first_.run();
        if (is_settled_by_first_pass()) return;
        ceiling_ = infinite_cost;
    }
    search_counting_moves();
}

bool MoveLimit::is_settled_by_first_pass() {
    const Findings& findings = first_.findings();
    if (findings.plan && findings.lower_bound == findings.replayed.cost) return true;
    if (findings.refused_a_plan)
        return first_.algorithm().is_optimal() && problem_.cost_range().is_uniform() &&
               moves_.has_fixed_other_cost();
    return findings.plan || findings.exclusion.empty() || first_.algorithm().is_optimal();
}

void MoveLimit::search_counting_moves() {
    note_if(true, first_.findings());
    if (first_.is_proved_unsolvable()) return;
    if (const Budget::Booking booking(resources_.budget, Budget::Account::setup);
        !may_have_plan_within(first_, max_moves_))
        return;

    // The heuristic still sees the original problem, so only the searcher is asked again.
    const Problem& counted = counted_.emplace(problem_, max_moves_);
    const bool wants_bundle = resources_.settings.wants_bundle;
    Fit fit = searcher_fit(counting_, counted);
    if (!fit.refusal.empty() && counting_.is_default) {
        // The best searcher for the problem itself needs what a counted one lacks.
        const Algorithm general = settle_algorithm(registry_, {}, counted, wants_bundle);
        if (general.refusal.empty()) {
            counting_ = settle_algorithm(registry_, {general.spec.searcher}, problem_, wants_bundle);
            fit = searcher_fit(counting_, counted);
        }
    }
    if (!fit.refusal.empty()) {
        return first_.give_up(fmt::format(
            "its best plan has more than {} moves, and it cannot look for a shorter one", max_moves_));
    }
    if (wants_bundle && problem_.cost_range().least == 0)
        throw InputError("paths cannot be counted under a move limit where actions may cost nothing");
    counting_.searcher_promises = fit.promises;
    second_.emplace(resources_, counting_, problem_, counted, static_cast<Restriction*>(this));
    second_->continue_from(first_);
    second_->run();
}

bool MoveLimit::note_if(bool excludes, Findings& findings) const {
    if (excludes && findings.exclusion.empty())
        findings.exclusion = fmt::format("no plan has at most {} moves", max_moves_);
    return excludes;
}

bool MoveLimit::rules_out(Cost cost, Findings& findings) {
    return note_if(cost - moves_.other_cost() > ceiling_, findings);
}

void MoveLimit::prune(State from, Cost g, Heuristic* admissible, Successors& successors, Findings& findings) {
    if (ceiling_ == infinite_cost) return;
    const Cost h = admissible != nullptr ? admissible->estimate(from) : infinite_cost;
    if (note_if(h < infinite_cost && g + h - moves_.other_cost() > ceiling_, findings))
        return successors.clear();
    const Cost allowed = ceiling_ + moves_.other_cost_until(from);
    kept_.clear();
    for (const auto [state, cost] : successors) {
        if (g + cost <= allowed || !moves_.is_move(from, state)) kept_.add(state, cost);
    }
    note_if(kept_.size() < successors.size(), findings);
    std::swap(successors, kept_);
}

bool MoveLimit::accepts(std::uint64_t moves, Findings& findings) {
    findings.refused_a_plan |= note_if(moves > max_moves_, findings);
    return moves <= max_moves_;
}

}  // namespace foray::host
