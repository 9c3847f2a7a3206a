#include "checking/checks.hpp"
#include "registry/algorithm.hpp"
#include "registry/option_check.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::checking {
namespace {

constexpr std::string_view zero_at_goal = "zero at the goal";

/// A problem with its actions turned round, from one of its goals.
class Reversed final : public Problem {
public:
    Reversed(const Problem& problem, State goal)
        : problem_(problem), reverse_(*problem.as<Predecessors>()), goal_(goal) {}

    State start() const override { return goal_; }
    bool is_goal(State /*state*/) const override { return false; }
    void successors(State state, Successors& out) const override { reverse_.predecessors(state, out); }
    std::string state_name(State state) const override { return problem_.state_name(state); }

private:
    const Problem& problem_;
    const Predecessors& reverse_;
    State goal_;
};

class HeuristicExamination {
public:
    HeuristicExamination(Trial& trial, const StateGraph& graph, Promise promises, Heuristic& heuristic)
        : trial_(trial),
          problem_(trial.problem()),
          graph_(graph),
          promises_admissible_(includes(promises, Promise::admissible)),
          promises_consistent_(includes(promises, Promise::consistent)) {
        if (promises_admissible_) trial.promised(admissible);
        if (promises_consistent_) trial.promised(consistent);
        // Searches clamp estimates in the same way.
        for (NodeId id = 0; id < graph_.size(); ++id)
            estimates_.push_back(std::clamp<Cost>(heuristic.estimate(graph_.state(id)), 0, infinite_cost));
    }

    void run() {
        Mean ratio;
        for (NodeId id = 0; id < graph_.size(); ++id) {
            const Cost truth = graph_.to_goal(id);
            if (graph_.is_goal(id)) check_goal(id);
            if (truth < infinite_cost) check_estimate(id, truth);
            for (const StateGraph::Edge edge : graph_.edges(id)) check_action(id, edge);
            if (truth > 0 && truth < infinite_cost && graph_.is_exact(id) && estimates_[id] < infinite_cost) {
                ratio.sum += static_cast<double>(estimates_[id]) / static_cast<double>(truth);
                ++ratio.count;
            }
        }
        if (ratio.count > 0) trial_.informedness = ratio.value();
    }

    /// On the graph of a Reversed problem.
    void run_backwards() {
        check_goal(0);
        for (NodeId id = 1; id < graph_.size(); ++id) check_estimate(id, graph_.from_start(id));
    }

private:
    std::string name(NodeId id) const { return problem_.state_name(graph_.state(id)); }
    std::string estimate(NodeId id) const { return shown_cost(problem_, estimates_[id]); }

    /// For a fault so small that the numbers look equal.
    std::string rounding_hint(Cost excess) const {
        if (excess > problem_.cost_unit() / 100'000) return "";
        return fmt::format(" (it is off by {}/{}: round down)", excess, problem_.cost_unit());
    }

    void check_goal(NodeId id) {
        trial_.tested(zero_at_goal, promises_admissible_);
        if (estimates_[id] == 0) return;
        trial_.failed(zero_at_goal, promises_admissible_,
                      fmt::format("at the goal {} it estimates {}", name(id), estimate(id)),
                      graph_.depth(id));
    }

    void check_estimate(NodeId id, Cost of_a_plan) {
        trial_.tested(admissible, promises_admissible_);
        const Cost excess = estimates_[id] - of_a_plan;
        if (excess <= 0) return;
        trial_.failed(
            admissible, promises_admissible_,
            fmt::format("it overestimates at {}: it says {}, but a plan from there costs {}{}", name(id),
                        estimate(id), shown_cost(problem_, of_a_plan), rounding_hint(excess)),
            graph_.depth(id));
    }

    void check_action(NodeId from, StateGraph::Edge edge) {
        trial_.tested(consistent, promises_consistent_);
        // No search goes on from a state that the heuristic calls a dead end.
        const Cost excess = estimates_[from] - estimates_[edge.to] - edge.cost;
        if (excess <= 0 || estimates_[from] == infinite_cost) return;
        trial_.failed(consistent, promises_consistent_,
                      fmt::format("it falls from {} at {} to {} at {}, over an action that costs {}{}",
                                  estimate(from), name(from), estimate(edge.to), name(edge.to),
                                  shown_cost(problem_, edge.cost), rounding_hint(excess)),
                      graph_.depth(from));
    }

    Trial& trial_;
    const Problem& problem_;
    const StateGraph& graph_;
    bool promises_admissible_;
    bool promises_consistent_;
    std::vector<Cost> estimates_;
};

void check_heuristic(Promise required, Trial& trial) {
    const host::Component& subject = trial.subject();
    const Problem& problem = trial.problem();
    const Options::Entries entries = trial.varied_options();
    const std::string algorithm = host::example_with(trial.registry(), trial.registry().name_of(subject));
    host::AlgorithmSpec spec = host::parse_algorithm(trial.registry(), algorithm);
    for (const auto& [key, value] : entries)
        spec.options.emplace_back(host::heuristic_option_name(spec, key), value);
    trial.use_algorithm(host::canonical_name(trial.registry(), spec));

    const Options options = host::with_defaults(subject.description.options, entries);
    const Fit fit = host::heuristic_fit(subject, options, problem);
    if (!fit.refusal.empty()) return;
    host::RunContext<Context> context(trial.resources(), problem, options, Promise::none);
    const std::unique_ptr<Heuristic> heuristic = subject.as<HeuristicFactory>().make(context);
    if (!heuristic) throw PluginError("its factory returned nothing");
    HeuristicExamination(trial, trial.graph(), fit.promises | required, *heuristic).run();

    // In a large problem the states near the start may know no plan, but those near a goal do.
    const auto* reverse = problem.as<Predecessors>();
    const auto* solvability = problem.as<Solvability>();
    if (trial.graph().to_goal(0) < infinite_cost || trial.graph().is_whole() || reverse == nullptr) return;
    if (solvability != nullptr && !solvability->why_unsolvable(context).empty()) return;
    const StateList goals = reverse->goal_states();
    if (goals.empty()) return;
    const StateGraph near_goal(Reversed(problem, goals[0]), trial.most_states());
    HeuristicExamination(trial, near_goal, fit.promises | required, *heuristic).run_backwards();
}

}  // namespace

Check heuristic_check(Promise required) {
    return {{admissible, consistent, zero_at_goal}, std::bind_front(check_heuristic, required)};
}

}  // namespace foray::checking
