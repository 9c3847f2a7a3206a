#include "checking/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::checking {
namespace {

constexpr std::string_view same_successors_twice = "same successors twice";
constexpr std::string_view within_declared_bounds = "costs and states as declared";
constexpr std::string_view predecessors_match = "predecessors match";
constexpr std::string_view proofs_hold = "proofs of no plan hold";

bool same_successors(const Successors& left, const Successors& right) {
    if (left.size() != right.size()) return false;
    for (std::size_t index = 0; index < left.size(); ++index) {
        if (left[index].cost != right[index].cost || !same_state(left[index].state, right[index].state))
            return false;
    }
    return true;
}

Cost cheapest(const Successors& neighbours, State wanted) {
    Cost least = infinite_cost;
    for (const auto [state, cost] : neighbours) {
        if (same_state(state, wanted)) least = std::min(least, cost);
    }
    return least;
}

Successors successors_of(const Problem& problem, State state) {
    Successors found(state.size());
    problem.successors(state, found);
    return found;
}

Successors predecessors_of(const Predecessors& reverse, State state) {
    Successors found(state.size());
    reverse.predecessors(state, found);
    return found;
}

class WorldExamination {
public:
    explicit WorldExamination(Trial& trial)
        : trial_(trial), problem_(trial.problem()), graph_(trial.graph()) {}

    void run() {
        const std::shared_ptr<const Problem> twin = trial_.reopened();
        if (twin->start().size() != problem_.start().size() || !same_state(twin->start(), problem_.start()))
            return fail(same_successors_twice, 0, "opened twice, it starts from different states");
        const auto* reverse = problem_.as<Predecessors>();
        for (NodeId id = 0; id < graph_.size(); ++id) {
            check_successors(id, *twin);
            if (reverse != nullptr) check_predecessors(id, *reverse);
        }
        if (reverse != nullptr) check_goal_states(reverse->goal_states());
        if (const auto* solvability = problem_.as<Solvability>()) check_proof(*solvability);
    }

private:
    std::string name(NodeId id) const { return problem_.state_name(graph_.state(id)); }
    void fail(std::string_view property, NodeId id, std::string fault) {
        trial_.failed(property, true, std::move(fault), graph_.depth(id));
    }

    void check_successors(NodeId id, const Problem& twin) {
        const State state = graph_.state(id);
        const std::uint64_t count = problem_.dense_state_count();
        if (count > 0 && (state.size() > 1 || state[0] >= count))
            fail(within_declared_bounds, id, "the state " + name(id) + " is not below its dense_state_count");
        if (graph_.edges(id).empty()) return;

        trial_.tested(same_successors_twice);
        trial_.tested(within_declared_bounds);
        const Successors first = successors_of(problem_, state);
        if (!same_successors(first, successors_of(problem_, state)) ||
            !same_successors(first, successors_of(twin, state)))
            fail(same_successors_twice, id, "asked twice for the successors of " + name(id) + ", it differs");
        const CostRange range = problem_.cost_range();
        for (const auto [next, cost] : first) {
            if (cost >= range.least && cost <= range.greatest) continue;
            fail(within_declared_bounds, id,
                 fmt::format("the action from {} to {} costs {}, outside its cost_range", name(id),
                             problem_.state_name(next), shown_cost(problem_, cost)));
        }
    }

    void check_predecessors(NodeId id, const Predecessors& reverse) {
        const State state = graph_.state(id);
        for (const auto [to, cost] : graph_.edges(id)) {
            trial_.tested(predecessors_match);
            if (cheapest(predecessors_of(reverse, graph_.state(to)), state) == cost) continue;
            fail(predecessors_match, id,
                 fmt::format("{} leads to {} at cost {}, but is not its predecessor at that cost", name(id),
                             name(to), shown_cost(problem_, cost)));
        }
        for (const auto [origin, cost] : predecessors_of(reverse, state)) {
            if (cheapest(successors_of(problem_, origin), state) <= cost) continue;
            fail(predecessors_match, id,
                 fmt::format("{} is given as a predecessor of {} at cost {}, but has no such action",
                             problem_.state_name(origin), name(id), shown_cost(problem_, cost)));
        }
    }

    void check_goal_states(const StateList& goals) {
        std::vector<bool> is_listed(graph_.size());
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (!problem_.is_goal(goals[index]))
                fail(predecessors_match, 0,
                     "goal_states lists " + problem_.state_name(goals[index]) + ", which is no goal");
            if (const NodeId id = graph_.find(goals[index]); id != no_node) is_listed[id] = true;
        }
        // Where the start is a goal, no search goes backwards.
        for (NodeId id = 1; id < graph_.size(); ++id) {
            if (graph_.is_goal(id) && !is_listed[id])
                fail(predecessors_match, id, "goal_states leaves out the goal " + name(id));
        }
    }

    void check_proof(const Solvability& solvability) {
        const Options none;
        host::RunContext<Context> context(trial_.resources(), problem_, none, Promise::none);
        const std::string proof = solvability.why_unsolvable(context);
        if (graph_.to_goal(0) == infinite_cost) return;
        trial_.tested(proofs_hold);
        if (proof.empty()) return;
        fail(proofs_hold, 0,
             fmt::format("it says \"{}\", but a plan costs {}", proof,
                         shown_cost(problem_, graph_.to_goal(0))));
    }

    Trial& trial_;
    const Problem& problem_;
    const StateGraph& graph_;
};

}  // namespace

Check world_check() {
    return {{same_successors_twice, within_declared_bounds, predecessors_match, proofs_hold},
            [](Trial& trial) { WorldExamination(trial).run(); }};
}

}  // namespace foray::checking
