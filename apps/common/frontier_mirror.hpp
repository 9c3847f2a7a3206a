#pragma once

#include "registry/algorithm.hpp"

#include <foray/toolkit/conventions.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace foray::app {

/// A searcher's frontier, rebuilt from its trace, in the order in which nodes would leave it.
class FrontierMirror {
public:
    struct Entry {
        std::vector<Word> state;
        Cost g;
        Cost h;
        std::size_t tag;  ///< The caller's own.
    };
    /// The priority, then what breaks ties.
    using Place = std::tuple<Cost, Cost, std::string, std::int64_t>;
    using Entries = std::map<Place, Entry>;

    struct Added {
        Place place;
        std::optional<std::size_t> replaced_tag;
    };
    struct Taken {
        std::optional<std::size_t> tag = {};  ///< Nothing if the node was not there.
        bool was_first = true;                ///< Among those of its priority.
        std::vector<Entry> dropped = {};
    };

    /// `algorithm` is the one that will run on the problem.
    FrontierMirror(const Problem& problem, const host::Algorithm& algorithm);

    const Entries& entries() const { return entries_; }

    /// A state that is already there moves. A tree search holds it twice, as does a stack (negative
    /// priorities).
    Added add(State state, Cost g, Cost h, Cost priority, std::size_t tag = 0);
    /// Removes an expanded node, and those of lower priority, which must have left without an expansion.
    Taken take(State state, Cost g);
    void clear();

private:
    using Key = std::tuple<std::vector<Word>, Cost, Place>;

    /// The first entry of this state whose g is `least_g` or more.
    Entries::iterator first_of(State state, Cost least_g);
    Entry extract(Entries::iterator entry);

    const Problem& problem_;
    Ties ties_;
    bool is_tree_search_;
    std::int64_t age_ = 0;
    Entries entries_;
    std::set<Key> keys_;  ///< The state, g and place of each entry.
};

}  // namespace foray::app
