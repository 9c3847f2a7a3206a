#pragma once

#include <foray/search.hpp>

#include <memory_resource>
#include <new>
#include <vector>

namespace foray::detail {

/// The node store of tree search, which keeps no closed set: every way to a state gets a node of its own.
class TreeNodes {
public:
    TreeNodes(const Problem& problem, bool avoids_cycles, std::pmr::memory_resource* memory)
        : width_(problem.start().size()), avoids_cycles_(avoids_cycles), nodes_(memory), words_(memory) {}

    /// The states to come are this node's successors.
    void descend_from(NodeId parent) { parent_ = parent; }

    /// A new node. If cycles are avoided, a state of the current path gets its old one, which is no dearer.
    NodeId obtain(State wanted) {
        for (NodeId id = parent_; avoids_cycles_ && id != no_node; id = nodes_[id].parent) {
            if (same_state(wanted, state(id))) return id;
        }
        if (nodes_.size() == no_node) throw std::bad_alloc();
        nodes_.push_back({infinite_cost, no_node, 0});
        words_.insert(words_.end(), wanted.begin(), wanted.end());
        return static_cast<NodeId>(nodes_.size() - 1);
    }

    Node& operator[](NodeId id) { return nodes_[id]; }
    State state(NodeId id) const { return {words_.data() + id * width_, width_}; }

    bool is_closed(NodeId id) const { return nodes_[id].mark != 0; }
    void set_closed(NodeId id, bool closed) { nodes_[id].mark = closed ? 1 : 0; }

private:
    std::size_t width_;
    bool avoids_cycles_;
    NodeId parent_ = no_node;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<Word> words_;
};

}  // namespace foray::detail
