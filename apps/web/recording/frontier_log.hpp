#pragma once

#include "common/frontier_mirror.hpp"
#include "text/json_writer.hpp"

#include <array>
#include <limits>
#include <unordered_map>

namespace foray::web {

/// Every node that was ever in a run's frontier, with the events by which it came and left, in one order that
/// holds at every step. Events are numbered by the caller, in ascending order.
///
/// The order is that of the priorities and ties which the searcher reports. Where its expansions belie them,
/// as when a searcher in Python keeps a queue of its own, the expansions decide.
class FrontierLog {
public:
    FrontierLog(const Problem& problem, const host::Algorithm& algorithm);

    void opened(std::int32_t event, State state, State parent, Cost g, Cost h, Cost priority);
    /// Returns the event that opened this very node, if one did.
    std::optional<std::int32_t> expanded(std::int32_t event, State state, Cost g, bool is_backward);
    void iteration(std::int32_t event);

    /// `entries` is flat, with four numbers each: the event that opened the node, the one that removed it or
    /// -1, its place in `names`, and whether it is of the backward frontier. `is_inferred` says that the
    /// expansions decided.
    host::JsonObject json() const;

private:
    static constexpr std::int32_t never = std::numeric_limits<std::int32_t>::max();

    struct Entry {
        app::FrontierMirror::Place place;
        Cost g;
        std::int32_t name;
        bool is_backward;
        std::int32_t opened;
        std::int32_t dropped = never;  ///< When a node that should have come after it was expanded.
        std::int32_t removed = never;
        bool was_expanded = false;
        std::optional<std::size_t> heir = {};  ///< The entry of a cheaper way to its state.
    };

    struct Side {
        app::FrontierMirror mirror;
        std::unordered_map<std::uint64_t, std::size_t> dropped = {};  ///< Entries, by their state's hash.
    };

    /// For each entry, the event at which it or an heir was expanded.
    std::vector<std::int32_t> turns() const;

    const Problem& problem_;
    std::array<Side, 2> sides_;  ///< Forward and backward.
    bool is_backward_ = false;   ///< Of the last expansion.
    std::vector<Entry> entries_;
    std::size_t first_of_iteration_ = 0;
    std::vector<std::string> names_;
    std::unordered_map<std::uint64_t, std::int32_t> names_by_hash_;
    bool priorities_hold_ = true;
    bool ties_hold_ = true;
};

}  // namespace foray::web
