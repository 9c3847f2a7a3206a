#include "common/frontier_mirror.hpp"

#include <algorithm>

namespace foray::app {
namespace {

/// Whether the searcher has the shipped option of this name, which is known by one of its choices.
bool has_option(const host::Algorithm& algorithm, const char* name, const char* choice) {
    if (algorithm.spec.searcher == nullptr) return false;
    const std::vector<Option>& declared = algorithm.spec.searcher->description.options;
    const auto option = std::ranges::find(declared, name, &Option::name);
    return option != declared.end() && std::ranges::count(option->choices, choice) > 0 &&
           algorithm.searcher_options.has(name);
}

}  // namespace

// Ties are the frontier's own only in best-first search, whose option offers `lifo`.
FrontierMirror::FrontierMirror(const Problem& problem, const host::Algorithm& algorithm)
    : problem_(problem),
      ties_(has_option(algorithm, "ties", "lifo") ? chosen_ties(algorithm.searcher_options) : Ties::fifo),
      is_tree_search_(has_option(algorithm, "duplicates", "visited") &&
                      algorithm.searcher_options.text("duplicates") != "visited") {}

FrontierMirror::Added FrontierMirror::add(State state, Cost g, Cost h, Cost priority, std::size_t tag) {
    ++age_;
    Added added{{priority, ties_ == Ties::low_h ? h : 0,
                 ties_ == Ties::name ? detail::alphabetical_key(problem_.state_name(state)) : "",
                 ties_ == Ties::lifo || ties_ == Ties::straight ? -age_ : age_},
                {}};
    const auto earlier = is_tree_search_ || priority < 0 ? entries_.end() : first_of(state, 0);
    if (earlier != entries_.end()) {
        added.place = std::min(added.place, earlier->first);
        added.replaced_tag = extract(earlier).tag;
    }
    const std::vector<Word> words(state.begin(), state.end());
    entries_.emplace(added.place, Entry{words, g, h, tag});
    keys_.emplace(words, g, added.place);
    return added;
}

FrontierMirror::Taken FrontierMirror::take(State state, Cost g) {
    Taken taken;
    const auto entry = first_of(state, g);
    if (entry == entries_.end() || entry->second.g != g) return taken;
    while (std::get<0>(entries_.begin()->first) < std::get<0>(entry->first))
        taken.dropped.push_back(extract(entries_.begin()));
    taken.was_first = entry == entries_.begin();
    taken.tag = extract(entry).tag;
    return taken;
}

void FrontierMirror::clear() {
    entries_.clear();
    keys_.clear();
}

FrontierMirror::Entries::iterator FrontierMirror::first_of(State state, Cost least_g) {
    const Key least{{state.begin(), state.end()}, least_g, {std::numeric_limits<Cost>::min(), 0, "", 0}};
    const auto key = keys_.lower_bound(least);
    const bool is_there = key != keys_.end() && std::get<0>(*key) == std::get<0>(least);
    return is_there ? entries_.find(std::get<2>(*key)) : entries_.end();
}

FrontierMirror::Entry FrontierMirror::extract(Entries::iterator entry) {
    keys_.erase({entry->second.state, entry->second.g, entry->first});
    return std::move(entries_.extract(entry).mapped());
}

}  // namespace foray::app
