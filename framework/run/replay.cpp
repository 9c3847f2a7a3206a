#include "run/replay.hpp"

#include "run/bundle.hpp"
#include "run/moves.hpp"
#include "run/own_capability.hpp"

#include <foray/detail/quick_replay.hpp>

#include <fmt/format.h>

namespace foray::host {
namespace {

PluginError invalid_bundle(const std::string& fault) {
    return PluginError{"invalid bundle: " + fault};
}

void check_shape(const Problem& problem, const Bundle& bundle) {
    const std::size_t size = bundle.states.size();
    const auto is_vertex = [&](NodeId vertex) { return vertex < size; };
    const bool is_well_formed = size > 0 && bundle.states.state_words() == problem.start().size() &&
                                bundle.first_edge.size() == size + 1 &&
                                bundle.first_edge.back() == bundle.targets.size() &&
                                std::is_sorted(bundle.first_edge.begin(), bundle.first_edge.end()) &&
                                std::all_of(bundle.targets.begin(), bundle.targets.end(), is_vertex);
    if (!is_well_formed) throw invalid_bundle("its arrays do not match");
    if (!same_state(bundle.states[0], problem.start())) throw invalid_bundle("vertex 0 is not the start");
}

/// The ends of a vertex's edges, each with the cost of the cheapest action to it.
class EdgeCosts {
public:
    struct Edge {
        State state;
        NodeId to;
        Cost cost;
    };

    explicit EdgeCosts(const Problem& problem) : problem_(problem), successors_(problem.start().size()) {}

    const std::vector<Edge>& from(const Bundle& bundle, NodeId vertex) {
        edges_.clear();
        for (const NodeId to : edges_from(bundle, vertex))
            edges_.push_back({bundle.states[to], to, infinite_cost});
        std::ranges::sort(edges_, std::ranges::lexicographical_compare, &Edge::state);
        successors_.clear();
        problem_.successors(bundle.states[vertex], successors_);
        for (const auto [state, cost] : successors_) {
            // Of two edges to one state the second gets no cost, so no path is counted twice.
            const auto edge =
                std::ranges::lower_bound(edges_, state, std::ranges::lexicographical_compare, &Edge::state);
            if (edge != edges_.end() && same_state(edge->state, state))
                edge->cost = std::min(edge->cost, cost);
        }
        return edges_;
    }

private:
    const Problem& problem_;
    Successors successors_;
    std::vector<Edge> edges_;
};

}  // namespace

Replayed replay(const Problem& problem, const Plan& plan, const std::function<void()>& poll) {
    const auto invalid = [](const std::string& fault) { return PluginError("invalid plan: " + fault); };
    if (plan.empty() || plan.state_words() != problem.start().size() ||
        !same_state(plan[0], problem.start())) {
        throw invalid("it does not begin with the start state");
    }
    if (const auto* quick = own_capability<detail::QuickReplay>(problem)) {
        const std::optional<Cost> cost = quick->cost_of(plan);
        if (cost && problem.is_goal(plan.back())) return {*cost, plan.size() - 1};
    }
    const Moves moves(problem);
    Successors successors(plan.state_words());
    Replayed total;
    for (std::size_t step = 1; step < plan.size(); ++step) {
        if (step % 4096 == 0) poll();
        successors.clear();
        problem.successors(plan[step - 1], successors);
        Cost cheapest = infinite_cost;
        for (const auto [state, cost] : successors) {
            if (same_state(state, plan[step])) cheapest = std::min(cheapest, cost);
        }
        // The step's target may be no state at all, so only its origin is named.
        if (cheapest == infinite_cost) {
            throw invalid(
                fmt::format("step {} is no action from {}", step, problem.state_name(plan[step - 1])));
        }
        total.cost += cheapest;
        if (cheapest < 0 || total.cost >= infinite_cost)
            throw invalid(fmt::format("the cost at step {} is out of range", step));
        total.moves += moves.is_move(plan[step - 1], plan[step]) ? 1 : 0;
    }
    if (!problem.is_goal(plan.back()))
        throw invalid("it ends at " + problem.state_name(plan.back()) + ", which is no goal");
    return total;
}

Cost replay_bundle(const Problem& problem, const Bundle& bundle, const std::function<void()>& poll) {
    check_shape(problem, bundle);
    const auto agree = [](Cost& known, Cost cost) {
        if (known != infinite_cost && known != cost) throw invalid_bundle("its paths differ in cost");
        known = cost;
    };
    EdgeCosts edge_costs(problem);
    std::vector<Cost> from_start(bundle.states.size(), infinite_cost);
    std::vector<NodeId> reached{0};
    from_start[0] = 0;
    Cost to_goal = infinite_cost;
    for (std::size_t done = 0; done < reached.size(); ++done) {
        if (done % 256 == 255) poll();
        const NodeId vertex = reached[done];
        const bool is_goal = problem.is_goal(bundle.states[vertex]);
        if (edges_from(bundle, vertex).empty() != is_goal)
            throw invalid_bundle("its paths do not end at the first goal");
        if (is_goal) {
            agree(to_goal, from_start[vertex]);
            continue;
        }
        for (const auto& [state, to, cost] : edge_costs.from(bundle, vertex)) {
            if (cost < 0 || from_start[vertex] + cost >= infinite_cost) {
                throw invalid_bundle("an edge from " + problem.state_name(bundle.states[vertex]) +
                                     " is no action, or is there twice");
            }
            if (from_start[to] == infinite_cost) reached.push_back(to);
            agree(from_start[to], from_start[vertex] + cost);
        }
    }
    for (NodeId vertex = 0; vertex < bundle.states.size(); ++vertex) {
        for (const NodeId to : edges_from(bundle, vertex)) {
            if (from_start[vertex] == infinite_cost && from_start[to] != infinite_cost)
                throw invalid_bundle("an edge comes from a vertex that the start does not lead to");
        }
    }
    return to_goal;
}

}  // namespace foray::host
