#pragma once

#include <foray/options.hpp>
#include <foray/search.hpp>
#include <foray/toolkit/current_path.hpp>
#include <foray/toolkit/nodes.hpp>

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <vector>

namespace foray {

/// Prunes repeated states for an iterative search. A state is pruned when it is reached deeper than its
/// best, or equally deep within one iteration; "deep" is in moves or in cost, as the caller measures it.
/// Once the table is full, other states are only checked against the current path.
template <class Nodes>
class DuplicateTable {
public:
    /// Unless it `avoids_cycles`, a state that the table has no room for is not looked for on the path.
    DuplicateTable(Nodes& nodes, std::size_t capacity, bool avoids_cycles = true)
        : nodes_(nodes), capacity_(capacity), avoids_cycles_(avoids_cycles) {}

    bool avoids_cycles() const { return avoids_cycles_; }

    void next_iteration() {
        ++iteration_;
        repeats_ = 0;
    }

    /// How often this iteration has entered a state of the table again, less deep.
    std::size_t repeats() const { return repeats_; }

    /// Whether a generated node is already known to be useless.
    bool prunes(State state, Cost deep, const CurrentPath& path) {
        const NodeId id = find(state);
        return id == no_node ? avoids_cycles_ && path.contains(state) : is_beaten(nodes_[id], deep);
    }

    /// Records a node that leaves the frontier; false if it has become useless meanwhile.
    bool enter(State state, Cost deep) {
        const NodeId id = has_room() ? nodes_.obtain(state) : find(state);
        if (id == no_node) return true;
        if (is_beaten(nodes_[id], deep)) return false;
        repeats_ += nodes_[id].parent == iteration_;
        nodes_[id].g = deep;
        nodes_[id].parent = iteration_;
        return true;
    }

private:
    // A node's `g` holds its best depth and `parent` the iteration that last entered it.
    bool is_beaten(const Node& node, Cost deep) const {
        return deep > node.g || (deep == node.g && node.parent == iteration_);
    }

    NodeId find(State state) const { return capacity_ == 0 ? no_node : nodes_.find(state); }

    bool has_room() const {
        if constexpr (std::is_same_v<Nodes, HashedNodes>) return nodes_.size() < capacity_;
        return true;
    }

    Nodes& nodes_;
    std::size_t capacity_;
    bool avoids_cycles_;
    NodeId iteration_ = 0;
    std::size_t repeats_ = 0;
};

/// The options that `with_duplicate_table` reads.
inline std::vector<Option> duplicate_table_options() {
    return {{.name = "duplicates",
             .type = OptionType::choice,
             .fallback = "table",
             .summary = "prune by a bounded table of states, only cycles on the current path, or nothing",
             .choices = {"table", "path", "none"}},
            {.name = "table-size",
             .type = OptionType::integer,
             .fallback = "4194304",
             .summary = "most states in the table; fewer if the memory limit is tight",
             .minimum = 0,
             .maximum = 1e9}};
}

/// Calls `body(table)` with an empty table as the options describe it.
template <class Body>
void with_duplicate_table(Search& search, Body body) {
    const bool has_table = search.options().text("duplicates") == "table";
    const auto wanted = static_cast<std::size_t>(has_table ? search.options().integer("table-size") : 0);
    const std::size_t dense = search.problem().dense_state_count();
    if (const NodeArray array = search.borrow_nodes(dense <= wanted ? dense : 0); array.nodes != nullptr) {
        DenseNodes nodes(array);
        DuplicateTable table(nodes, dense);
        return body(table);
    }
    const std::size_t width = search.problem().start().size();
    HashedNodes nodes(width, search.memory());
    DuplicateTable table(nodes,
                         std::min(wanted, search.memory_left() / 2 / HashedNodes::peak_bytes_per_node(width)),
                         search.options().text("duplicates") != "none");
    body(table);
}

}  // namespace foray
