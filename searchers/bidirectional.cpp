// Bidirectional search: one search from the start and one from the goals, until they meet.
// I. Pohl, "Bi-directional search", 1971; with the average potentials of T. Ikeda et al., "A fast algorithm
// for finding better routes by AI search techniques", 1994.
#include <foray/searcher.hpp>
#include <foray/terrain.hpp>
#include <foray/toolkit/bucket_queue.hpp>
#include <foray/toolkit/nodes.hpp>

using namespace foray;

namespace {

/// A consistent estimate of the cost from the start to a state. Where moves can be undone, that is the
/// chosen heuristic aimed at the start; elsewhere it is 0.
class EstimateFromStart {
public:
    explicit EstimateFromStart(Search& search) : terrain_(search.problem().as<Terrain>()) {
        if (terrain_ == nullptr || terrain_->goals().size() != 1 || !terrain_->is_plain() ||
            !terrain_->piece().is_reversible() || !includes(search.heuristic_promises(), Promise::consistent))
            return;
        reversed_ = terrain_->posed(terrain_->goals()[0], {terrain_->start_square()});
        heuristic_ = search.heuristic_for(*reversed_);
        at_start_ = (*this)(search.problem().start());
    }

    bool is_informed() const { return heuristic_ != nullptr; }

    Cost operator()(State state) const {
        if (!heuristic_) return 0;
        const Board& board = terrain_->board();
        const Word square = state[0] < board.square_count() ? state[0] : board.index(terrain_->goals()[0]);
        const Cost estimate = heuristic_->estimate({&square, 1});
        return estimate == infinite_cost ? infinite_cost : std::max<Cost>(estimate - at_start_, 0);
    }

private:
    const Terrain* terrain_;
    std::unique_ptr<Problem> reversed_;
    std::unique_ptr<Heuristic> heuristic_;
    Cost at_start_ = 0;  ///< What the heuristic counts for visiting the start, which no plan does.
};

template <class Nodes, bool IsBackward>
struct Side {
    static constexpr bool is_backward = IsBackward;

    Side(Search& search, Nodes& store)
        : nodes(store), queue(2 * widest_rise(search.problem()), search.memory()) {}

    /// Takes the open node of least priority out of the queue into `next`; false if there is none.
    bool advance() {
        while (!queue.empty()) {
            next = queue.pop();
            if (!nodes.is_closed(next.node)) return true;
        }
        return false;
    }

    Nodes& nodes;
    BucketQueue<true> queue;
    Queued next{};
    std::size_t frontier = 0;
    NodeId meeting = no_node;  ///< Where the cheapest plan so far passes to the other side.
};

/// With a consistent estimate each way, or with none, the search is balanced: each side orders its nodes by
/// 2g + (estimate ahead) - (estimate behind). That is Dijkstra's algorithm from both ends on one graph of
/// reduced costs, so no undiscovered plan costs less than half the sum of the two least priorities.
/// Otherwise the forward side is A* and the backward side uniform-cost search, and no such plan costs less
/// than either's least f.
template <class ForwardNodes, class BackwardNodes>
class BidirectionalSearch {
public:
    BidirectionalSearch(Search& search, ForwardNodes& forward, BackwardNodes& backward)
        : search_(search),
          reverse_(*search.problem().as<Predecessors>()),
          from_start_(search),
          is_balanced_(includes(search.heuristic_promises(), Promise::consistent) &&
                       (from_start_.is_informed() || search.estimate(search.problem().start()) == 0)),
          forward_(search, forward),
          backward_(search, backward) {}

    void run() {
        // Step 1. Open the start on one side, and every goal on the other.
        relax(forward_, backward_, search_.problem().start(), no_node, 0);
        const StateList goals = reverse_.goal_states();
        for (std::size_t goal = 0; goal < goals.size(); ++goal)
            relax(backward_, forward_, goals[goal], no_node, 0);
        bool has_nodes = forward_.advance() && backward_.advance();
        for (bool is_forward_turn = true; has_nodes; is_forward_turn = !is_forward_turn) {
            search_.count_frontier(forward_.frontier + backward_.frontier);

            // Step 2. Stop once no plan can be cheaper than the best meeting so far.
            if (is_best_proved()) break;

            // Step 3. Expand a node on the side with the smaller frontier.
            const bool goes_forward = forward_.frontier == backward_.frontier
                                          ? is_forward_turn
                                          : forward_.frontier < backward_.frontier;
            has_nodes = goes_forward ? expand(forward_, backward_) : expand(backward_, forward_);
        }

        // Step 4. Join the two halves where they meet.
        if (best_ == infinite_cost) return;
        Plan plan = plan_to(forward_.nodes, forward_.meeting);
        for (NodeId id = backward_.nodes[backward_.meeting].parent; id != no_node;
             id = backward_.nodes[id].parent)
            plan.push_back(backward_.nodes.state(id));
        search_.found(std::move(plan));
    }

private:
    bool is_best_proved() const {
        if (best_ == infinite_cost) return false;
        const Cost forward = forward_.next.priority;
        const Cost backward = backward_.next.priority;
        return is_balanced_ ? forward >= 2 * best_ - backward : std::max(forward, backward) >= best_;
    }

    template <class Own, class Other>
    bool expand(Own& own, Other& other) {
        const NodeId id = own.next.node;
        own.nodes.set_closed(id, true);
        --own.frontier;
        const State state = own.nodes.state(id);
        // What the backward side has closed has its true distance, which `best_` has already counted.
        if (const NodeId met = other.nodes.find(state);
            !Own::is_backward && met != no_node && other.nodes.is_closed(met))
            return own.advance();
        const Cost g = own.nodes[id].g;
        const Successors& neighbours = Own::is_backward
                                           ? search_.expand_backward(reverse_, state, g, from_start_(state))
                                           : search_.expand(state, g, search_.estimate(state));
        for (const auto [next, cost] : neighbours) relax(own, other, next, id, g + cost);
        return own.advance();
    }

    template <class Own, class Other>
    void relax(Own& own, Other& other, State state, NodeId parent, Cost g) {
        const NodeId id = own.nodes.obtain(state);
        if (g >= own.nodes[id].g) return;
        Cost ahead = Own::is_backward && !is_balanced_ ? 0 : search_.estimate(state);
        Cost behind = from_start_(state);
        if (ahead == infinite_cost || behind == infinite_cost) return;
        if (Own::is_backward) std::swap(ahead, behind);

        const bool was_closed = own.nodes.is_closed(id);
        if (was_closed) search_.count_reopened();
        own.frontier += was_closed || own.nodes[id].g == infinite_cost;
        own.nodes.set_closed(id, false);
        own.nodes[id].g = g;
        own.nodes[id].parent = parent;
        const Cost priority = is_balanced_ ? std::max<Cost>(2 * g + ahead - behind, 0) : g + ahead;
        own.queue.push(priority, id);
        if (search_.is_traced()) trace_node(search_, own.nodes, id, ahead, priority);

        const NodeId met = other.nodes.find(state);
        if (met == no_node || g + other.nodes[met].g >= best_) return;
        best_ = g + other.nodes[met].g;
        own.meeting = id;
        other.meeting = met;
    }

    Search& search_;
    const Predecessors& reverse_;
    EstimateFromStart from_start_;
    bool is_balanced_;
    Side<ForwardNodes, false> forward_;
    Side<BackwardNodes, true> backward_;
    Cost best_ = infinite_cost;
};

class Bidirectional final : public Searcher {
public:
    bool takes_heuristic() const override { return true; }
    Fit fit(const Task& task) const override {
        if (task.problem().as<Predecessors>() == nullptr)
            return Fit::refuse("it cannot be searched backwards");
        return {Promise::complete | Promise::optimal};
    }

    void run(Search& search) const override {
        const Problem& problem = search.problem();
        if (problem.is_goal(problem.start())) {
            Plan plan(problem.start().size());
            plan.push_back(problem.start());
            search.count_frontier(1);
            search.trace_open(problem.start(), {}, 0, 0, 0);
            return search.found(std::move(plan));
        }
        with_nodes(search, [&](auto& forward) {
            with_nodes(search, [&](auto& backward) { BidirectionalSearch(search, forward, backward).run(); });
        });
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add<Bidirectional>(
        {.name = "bidirectional",
         .summary = "Searches from the start and from the goals until no cheaper meeting is possible",
         .promises = "Complete. Optimal with an admissible heuristic. Needs a problem with predecessors."});
}
