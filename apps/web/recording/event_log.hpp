#pragma once

#include "recording/frontier_log.hpp"
#include "recording/picture.hpp"
#include "run/run_settings.hpp"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace foray::web {

/// The first events of a run, laid onto the cells or nodes of its picture for the page to replay.
class EventLog final : public host::Tracer {
public:
    static constexpr std::size_t max_events = 1'000'000;
    /// Fewer, since the frontier is kept too.
    static constexpr std::size_t max_graph_events = 250'000;

    /// `algorithm` is the one that will run. `room` may lower the number of events that are kept.
    EventLog(const Picture& picture, const host::Algorithm& algorithm, std::size_t room = max_events);

    void opened(State state, State parent, Cost g, Cost h, Cost priority) override;
    void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) override;
    void iteration(Cost bound) override;

    /// One flat JSON array, with the members of each Event in their order. An infinite cost is -1.
    std::string json() const;
    /// What stands there for a cost of 1.
    Cost cost_scale() const;
    /// How many of the events are expansions.
    std::size_t steps() const;
    /// Kept only on a graph.
    const std::optional<FrontierLog>& frontier() const { return frontier_; }

private:
    /// With several goals, many nodes share a cell, so one can close while the cell stays open.
    enum class Kind : std::uint8_t { opened, closed, closed_but_cell_open, iteration };
    static constexpr std::int32_t none = -1;

    struct Event {
        Kind kind;
        std::int32_t cell;
        std::int32_t parent;  ///< An earlier event, of the node from which this one was reached.
        Cost g;               ///< For an iteration, its bound.
        Cost h;
        std::size_t generated;
    };

    struct Node {
        std::int32_t last_event = none;
        std::int32_t parent_event = none;
        bool is_open = false;
    };

    bool is_full() const { return events_.size() == room_; }
    std::int32_t next_event() const { return static_cast<std::int32_t>(events_.size()); }
    /// Notes that the next event opens or closes the node, and returns its cell.
    std::int32_t mark(Node& node, State state, bool is_open);

    const Picture& picture_;
    std::size_t room_;
    std::optional<FrontierLog> frontier_;
    std::vector<Event> events_;
    /// Those of this iteration, by their state's hash: a state with many goals is too wide to keep.
    std::unordered_map<std::uint64_t, Node> nodes_;
    std::vector<std::int32_t> open_nodes_;  ///< On each cell.
};

}  // namespace foray::web
