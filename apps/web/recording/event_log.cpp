#include "recording/event_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace foray::web {

EventLog::EventLog(const Picture& picture, const host::Algorithm& algorithm, std::size_t room)
    : picture_(picture),
      room_(std::min(room, picture.terrain() != nullptr ? max_events : max_graph_events)),
      open_nodes_(picture.place_count()) {
    if (picture.terrain() == nullptr) frontier_.emplace(picture.problem(), algorithm);
}

std::int32_t EventLog::mark(Node& node, State state, bool is_open) {
    const std::uint32_t cell = picture_.place_of(state);
    open_nodes_.at(cell) += static_cast<int>(is_open) - static_cast<int>(node.is_open);
    node.is_open = is_open;
    node.last_event = next_event();
    return static_cast<std::int32_t>(cell);
}

void EventLog::opened(State state, State parent, Cost g, Cost h, Cost priority) {
    if (is_full() || state.empty()) return;
    if (frontier_) frontier_->opened(next_event(), state, parent, g, h, priority);
    Node& node = nodes_[hash_state(state)];
    node.parent_event = parent.empty() ? none : nodes_[hash_state(parent)].last_event;
    events_.push_back({Kind::opened, mark(node, state, true), node.parent_event, g, h, 0});
}

void EventLog::expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) {
    if (is_full()) return;
    if (state.empty()) return events_.push_back({Kind::closed, none, none, g, h, generated});
    Node& node = nodes_[hash_state(state)];
    // A tree search holds a state many times, and only its frontier knows which way this one came.
    const auto opening = frontier_ ? frontier_->expanded(next_event(), state, g, is_backward) : std::nullopt;
    if (opening) node.parent_event = events_[*opening].parent;
    const std::int32_t cell = mark(node, state, false);
    const Kind kind = open_nodes_[cell] > 0 ? Kind::closed_but_cell_open : Kind::closed;
    events_.push_back({kind, cell, node.parent_event, g, h, generated});
}

void EventLog::iteration(Cost bound) {
    if (is_full()) return;
    for (const auto& [hash, node] : nodes_) {
        if (node.is_open) open_nodes_[events_[node.last_event].cell] = 0;
    }
    nodes_.clear();
    if (frontier_) frontier_->iteration(next_event());
    events_.push_back({Kind::iteration, none, none, bound, 0, 0});
}

std::size_t EventLog::steps() const {
    return std::ranges::count_if(events_, [](const Event& event) {
        return event.kind != Kind::opened && event.kind != Kind::iteration;
    });
}

Cost EventLog::cost_scale() const {
    // Terrain's unit is far finer than anyone reads.
    const Cost unit = picture_.problem().cost_unit();
    return picture_.terrain() != nullptr ? std::min<Cost>(unit, 10'000) : unit;
}

std::string EventLog::json() const {
    // Whole numbers are written several times as fast as fractions.
    const auto divisor =
        static_cast<double>(picture_.problem().cost_unit()) / static_cast<double>(cost_scale());
    const auto scaled = [&](Cost cost) {
        return cost < infinite_cost ? std::llround(static_cast<double>(cost) / divisor) : -1;
    };
    std::string text = "[";
    for (const Event& event : events_) {
        const std::array<long long, 6> fields{static_cast<int>(event.kind),
                                              event.cell,
                                              event.parent,
                                              scaled(event.g),
                                              scaled(event.h),
                                              static_cast<long long>(event.generated)};
        for (const long long field : fields) {
            const fmt::format_int digits(field);
            text.append(digits.data(), digits.size()) += ',';
        }
    }
    if (!events_.empty()) text.pop_back();
    return std::move(text) + ']';
}

}  // namespace foray::web
