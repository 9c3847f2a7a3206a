#pragma once

#include <foray/detail/taut_route.hpp>
#include <foray/geometry.hpp>
#include <foray/toolkit/bucket_queue.hpp>
#include <foray/toolkit/nodes.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

// The part of `ties=straight` that chooses on which side of each obstacle a route passes. TautRoute does the
// rest.
namespace foray::detail {

/// Orders equally good moves: the shorter first, and then the one that ends nearer to the target.
inline std::pair<std::int64_t, std::int64_t> crookedness(Square from, Square to, Square target) {
    const auto squared = [](Offset offset) {
        return std::int64_t{offset.dx} * offset.dx + std::int64_t{offset.dy} * offset.dy;
    };
    return {squared(to - from), squared(target - to)};
}

/// Takes the newest of equal nodes, but of those from one expansion the least crooked.
template <class Nodes>
class StraightQueue {
public:
    StraightQueue(Search& search, Nodes& nodes, const Geometry& geometry)
        : search_(search),
          nodes_(nodes),
          geometry_(geometry),
          target_(geometry.goals().empty() ? geometry.start_square() : geometry.goals().front()),
          fresh_(search.memory()),
          older_(widest_rise(search.problem()), search.memory()) {}

    bool empty() const { return fresh_.empty() && older_.empty(); }
    NodeId upcoming() const { return older_.upcoming(); }

    [[gnu::always_inline]] void push(Cost priority, NodeId node) {
        if (priority > last_.priority) return older_.push(priority, node);
        fresh_.push_back({priority, node});
    }

    [[gnu::always_inline]] Queued pop() {
        if (!fresh_.empty()) queue_fresh_nodes();
        return last_ = older_.pop();
    }

private:
    [[gnu::noinline]] void queue_fresh_nodes() {
        if (fresh_.size() > 1) {
            const Square here = geometry_.position(nodes_.state(last_.node));
            const auto best = std::ranges::min_element(fresh_, {}, [&](Queued next) {
                return std::pair(next.priority,
                                 crookedness(here, geometry_.position(nodes_.state(next.node)), target_));
            });
            if (search_.is_traced())
                trace_node(search_, nodes_, best->node, search_.estimate(nodes_.state(best->node)),
                           best->priority);
            std::rotate(best, best + 1, fresh_.end());
        }
        for (const auto [priority, node] : fresh_) older_.push(priority, node);
        fresh_.clear();
    }

    Search& search_;
    Nodes& nodes_;
    const Geometry& geometry_;
    Square target_;
    Queued last_{-1, no_node};
    std::pmr::vector<Queued> fresh_;  ///< Pushed since `last_` was taken, and no worse than it.
    BucketQueue<true> older_;
};

/// Walks back from the goal, and gives each node the least crooked of the parents that reach it at its cost.
template <class Nodes>
void choose_straight_parents(Search& search, const Geometry& geometry, Nodes& nodes, NodeId goal) {
    const auto* reverse = search.problem().as<Predecessors>();
    if (reverse == nullptr) return;
    const Square start = geometry.start_square();
    Successors origins(search.problem().start().size());
    std::size_t steps = 0;
    for (NodeId id = goal; nodes[id].parent != no_node; id = nodes[id].parent) {
        if (++steps % 256 == 0) search.poll();
        const Square here = geometry.position(nodes.state(id));
        auto least = crookedness(here, geometry.position(nodes.state(nodes[id].parent)), start);
        origins.clear();
        reverse->predecessors(nodes.state(id), origins);
        for (const auto [state, cost] : origins) {
            const NodeId origin = nodes.find(state);
            if (origin == no_node || cost == 0 || nodes[origin].g + cost != nodes[id].g) continue;
            const auto rank = crookedness(here, geometry.position(state), start);
            if (rank >= least) continue;
            least = rank;
            nodes[id].parent = origin;
        }
    }
}

}  // namespace foray::detail
