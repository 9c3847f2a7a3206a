#include "recording/frontier_log.hpp"

#include <algorithm>
#include <numeric>

namespace foray::web {

FrontierLog::FrontierLog(const Problem& problem, const host::Algorithm& algorithm)
    : problem_(problem), sides_{Side{{problem, algorithm}}, Side{{problem, algorithm}}} {}

void FrontierLog::opened(std::int32_t event, State state, State parent, Cost g, Cost h, Cost priority) {
    const bool is_backward = parent.empty() ? !same_state(state, problem_.start()) : is_backward_;
    Side& side = sides_[is_backward ? 1 : 0];
    const std::uint64_t hash = hash_state(state);
    auto [place, replaced] = side.mirror.add(state, g, h, priority, entries_.size());
    if (const auto dropped = side.dropped.extract(hash); dropped && !replaced) replaced = dropped.mapped();
    if (replaced) {
        entries_[*replaced].removed = event;
        entries_[*replaced].heir = entries_.size();
    }
    const auto [name, is_new] = names_by_hash_.emplace(hash, names_.size());
    if (is_new) names_.push_back(problem_.state_name(state));
    entries_.push_back({std::move(place), g, name->second, is_backward, event});
}

std::optional<std::int32_t> FrontierLog::expanded(std::int32_t event, State state, Cost g, bool is_backward) {
    is_backward_ = is_backward;
    Side& side = sides_[is_backward ? 1 : 0];
    app::FrontierMirror::Taken taken = side.mirror.take(state, g);
    ties_hold_ = ties_hold_ && taken.was_first;
    for (const app::FrontierMirror::Entry& each : taken.dropped) {
        entries_[each.tag].dropped = event;
        side.dropped[hash_state(each.state)] = each.tag;
    }
    if (!taken.tag) {
        const auto dropped = side.dropped.extract(hash_state(state));
        if (!dropped || entries_[dropped.mapped()].g != g) return std::nullopt;
        priorities_hold_ = false;
        taken.tag = dropped.mapped();
    }
    Entry& entry = entries_[*taken.tag];
    entry.removed = event;
    entry.was_expanded = true;
    return entry.opened;
}

void FrontierLog::iteration(std::int32_t event) {
    for (; first_of_iteration_ < entries_.size(); ++first_of_iteration_) {
        Entry& entry = entries_[first_of_iteration_];
        entry.removed = std::min(entry.removed, event);
    }
    for (Side& side : sides_) {
        side.mirror.clear();
        side.dropped = {};
    }
}

std::vector<std::int32_t> FrontierLog::turns() const {
    std::vector<std::int32_t> turns(entries_.size());
    for (std::size_t index = entries_.size(); index-- > 0;) {
        const Entry& entry = entries_[index];
        turns[index] = entry.was_expanded ? entry.removed : entry.heir ? turns[*entry.heir] : never;
    }
    return turns;
}

host::JsonObject FrontierLog::json() const {
    const bool is_inferred = !priorities_hold_ || !ties_hold_;
    const std::vector<std::int32_t> turn = turns();
    const auto rank = [&](std::size_t index) {
        const app::FrontierMirror::Place& place = entries_[index].place;
        return std::tuple<Cost, std::int32_t, decltype(place)>(priorities_hold_ ? std::get<0>(place) : 0,
                                                               is_inferred ? turn[index] : 0, place);
    };
    std::vector<std::size_t> order(entries_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t left, std::size_t right) { return rank(left) < rank(right); });

    std::vector<std::int32_t> fields;
    for (const std::size_t index : order) {
        const Entry& entry = entries_[index];
        const std::int32_t left = priorities_hold_ ? std::min(entry.dropped, entry.removed) : entry.removed;
        fields.insert(fields.end(),
                      {entry.opened, left == never ? -1 : left, entry.name, entry.is_backward ? 1 : 0});
    }
    return host::JsonObject().add("entries", fields).add("names", names_).add("is_inferred", is_inferred);
}

}  // namespace foray::web
