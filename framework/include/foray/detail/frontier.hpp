#pragma once

#include <foray/detail/straight_routes.hpp>
#include <foray/toolkit/bucket_queue.hpp>
#include <foray/toolkit/conventions.hpp>
#include <foray/toolkit/nodes.hpp>

#include <algorithm>
#include <cassert>
#include <string>
#include <type_traits>

// The open list of best-first search, with all that makes it fast.
namespace foray::detail {

/// A heap, for the ties that buckets cannot break.
template <class Nodes>
class TieBreakingQueue {
public:
    TieBreakingQueue(Search& search, Nodes& nodes, Ties ties)
        : problem_(search.problem()),
          nodes_(nodes),
          ties_(ties),
          heap_(search.memory()),
          names_(search.memory()) {}

    bool empty() const { return heap_.empty(); }

    void push(Cost priority, NodeId node, Cost h) {
        ++pushes_;
        const Cost rank = ties_ == Ties::low_h                         ? h
                          : ties_ == Ties::fifo || ties_ == Ties::name ? 0
                                                                       : -pushes_;
        if (ties_ == Ties::name)
            names_.emplace_back(alphabetical_key(problem_.state_name(nodes_.state(node))));
        heap_.push_back({priority, rank, pushes_, node});
        std::push_heap(heap_.begin(), heap_.end(), later());
    }

    Queued pop() {
        std::pop_heap(heap_.begin(), heap_.end(), later());
        const Entry entry = heap_.back();
        heap_.pop_back();
        return {entry.priority, entry.node};
    }

private:
    struct Entry {
        Cost priority;
        Cost rank;
        Cost age;  ///< From 1.
        NodeId node;
    };

    auto later() const {
        return [this](const Entry& left, const Entry& right) {
            if (left.priority != right.priority) return left.priority > right.priority;
            if (left.rank != right.rank) return left.rank > right.rank;
            const int by_name = names_.empty() ? 0 : names_[left.age - 1].compare(names_[right.age - 1]);
            return by_name != 0 ? by_name > 0 : left.age > right.age;
        };
    }

    const Problem& problem_;
    Nodes& nodes_;
    Ties ties_;
    std::pmr::vector<Entry> heap_;
    std::pmr::vector<std::pmr::string> names_;  ///< By age.
    Cost pushes_ = 0;
};

/// The open nodes. Instead of a decrease-key, a cheaper way pushes a second entry, which leaves no later than
/// the first; that one then finds the node closed.
template <class Nodes, class Queue>
class Frontier {
public:
    Frontier(const Problem& problem, Nodes& nodes, Queue& queue)
        : nodes_(nodes), queue_(queue), node_count_(problem.dense_state_count()) {}

    std::size_t size() const { return size_; }

    /// `is_new` unless the node is open already.
    [[gnu::always_inline]] void push(NodeId id, Cost priority, Cost h, bool is_new) {
        assert(!nodes_.is_closed(id) && nodes_[id].g != infinite_cost);
        size_ += is_new;
        if constexpr (requires { queue_.push(priority, id); }) {
            queue_.push(priority, id);
        } else {
            queue_.push(priority, id, h);
        }
    }

    /// Takes an open node of least priority, and closes it.
    [[gnu::always_inline]] Queued close_best() {
        while (true) {
            assert(size_ > 0 && !queue_.empty());
            const Queued best = queue_.pop();
            if (nodes_.is_closed(best.node)) continue;
            nodes_.set_closed(best.node, true);
            --size_;
            return best;
        }
    }

    /// Fetches what the next expansion will need, guessing that its successors lie around it as `id`'s do.
    [[gnu::always_inline]] void prefetch(NodeId id, const Successors& successors) {
        constexpr std::uint64_t most_cached_nodes = 1U << 21U;
        if constexpr (std::is_same_v<Nodes, DenseNodes> && requires { queue_.upcoming(); }) {
            const NodeId upcoming = node_count_ > most_cached_nodes ? queue_.upcoming() : no_node;
            if (upcoming == no_node) return;
            __builtin_prefetch(&nodes_[upcoming]);
            for (const Successor next : successors) {
                const NodeId guess = upcoming + static_cast<NodeId>(next.state[0]) - id;
                if (guess < node_count_) __builtin_prefetch(&nodes_[guess]);
            }
        }
    }

private:
    Nodes& nodes_;
    Queue& queue_;
    std::uint64_t node_count_;
    std::size_t size_ = 0;
};

/// Calls `body(queue)` with an empty queue that breaks ties in this way.
template <class Nodes, class Body>
void with_queue(Search& search, Nodes& nodes, Ties ties, Body body) {
    const Cost rise = widest_rise(search.problem());
    const auto geometry = ties == Ties::straight ? geometry_of(search.problem()) : nullptr;
    if (geometry) return body(StraightQueue(search, nodes, *geometry));
    if (ties == Ties::lifo || ties == Ties::straight) return body(BucketQueue<true>(rise, search.memory()));
    if (ties == Ties::fifo) return body(BucketQueue<false>(rise, search.memory()));
    body(TieBreakingQueue(search, nodes, ties));
}

}  // namespace foray::detail
