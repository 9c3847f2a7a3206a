#pragma once

#include "estimates.hpp"
#include "graph.hpp"
#include "graph_map.hpp"

#include <foray/fingerprint.hpp>
#include <foray/fixed_graph.hpp>
#include <foray/problem.hpp>

#include <map>
#include <memory>
#include <vector>

namespace foray::graph {

inline constexpr std::size_t max_visits = 32;

struct Ends {
    Vertex start;
    std::vector<Vertex> goals;  ///< Sorted, all different, at least one.
    bool visits_all;            ///< Otherwise any one will do. Only for two to `max_visits` goals.
};

/// A state is one word: the node, and above it a bit for each goal that must still be visited. The class is
/// its own capability, for the heuristics of this library.
class GraphProblem final : public Problem,
                           public Predecessors,
                           public Solvability,
                           public FixedGraph,
                           public Fingerprint {
public:
    static constexpr std::string_view id = "foray.private.graph/2";

    GraphProblem(std::shared_ptr<const Graph> graph, Ends ends);

    static Vertex vertex_of(State state) { return static_cast<Vertex>(state[0]); }
    const Graph& graph() const { return *graph_; }

    /// Worked out on first use.
    const Estimates& given_values() const;
    const Estimates& straight_line_values(double scale) const;

    const void* capability(std::string_view wanted) const override {
        if (wanted == FixedGraph::id) return ends_.visits_all ? nullptr : offer<FixedGraph>(this, wanted);
        if (wanted == detail::NodeMap::id) return offer<detail::NodeMap>(&map_, wanted);
        return offer<GraphProblem, Predecessors, Solvability, Fingerprint>(this, wanted);
    }

    State start() const override { return {&start_, 1}; }
    bool is_goal(State state) const override;
    void successors(State state, Successors& out) const override;
    std::string state_name(State state) const override;
    std::string action_name(State /*from*/, State to) const override { return graph_->names[vertex_of(to)]; }
    Cost cost_unit() const override { return Decimal{1}.in_units(graph_->unit_places); }
    CostRange cost_range() const override { return graph_->cost_range; }
    std::uint64_t dense_state_count() const override { return ends_.visits_all ? 0 : graph_->size(); }
    std::shared_ptr<const void> space() const override { return graph_; }
    void describe_space(Digest& digest) const override;

    void predecessors(State state, Successors& out) const override;
    StateList goal_states() const override;

    std::string why_unsolvable(Context& context) const override;
    bool is_too_large_to_exhaust() const override { return ends_.visits_all; }

private:
    /// The node's bit in a state, or 0 if it has none.
    Word visit_bit(Vertex vertex) const;

    std::shared_ptr<const Graph> graph_;
    Ends ends_;
    Word start_;
    GraphMap map_{*graph_, ends_.goals};
    mutable std::optional<Estimates> given_values_;
    mutable std::map<double, Estimates> straight_line_values_;
};

}  // namespace foray::graph
