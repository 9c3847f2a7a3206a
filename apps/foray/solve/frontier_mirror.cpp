#include "solve/frontier_mirror.hpp"

#include <algorithm>
#include <optional>

namespace foray::app {

void FrontierMirror::add(State state, Cost g, Cost h, Cost priority) {
    const std::vector<Word> words(state.begin(), state.end());
    ++age_;
    Place place{priority, ties_ == Ties::low_h ? h : 0,
                ties_ == Ties::name ? detail::alphabetical_key(problem_->state_name(state)) : "",
                ties_ == Ties::lifo || ties_ == Ties::straight ? -age_ : age_};
    if (const auto earlier = places_.find(words); earlier != places_.end() && priority >= 0) {
        place = std::min(place, earlier->second);
        erase(entries_.find(earlier->second));
    }
    entries_.emplace(place, Entry{words, g, h});
    places_.emplace(words, place);
}

void FrontierMirror::take(State state, Cost g) {
    std::optional<Place> first;
    for (auto [each, end] = places_.equal_range({state.begin(), state.end()}); each != end; ++each) {
        if (entries_.at(each->second).g == g) first = std::min(first.value_or(each->second), each->second);
    }
    if (!first) return;
    while (std::get<0>(entries_.begin()->first) < std::get<0>(*first)) erase(entries_.begin());
    erase(entries_.find(*first));
}

void FrontierMirror::erase(Entries::iterator entry) {
    auto place = places_.lower_bound(entry->second.state);
    while (place->second != entry->first) ++place;
    places_.erase(place);
    entries_.erase(entry);
}

}  // namespace foray::app
