#pragma once

#include <foray/options.hpp>
#include <foray/search.hpp>

// Options that select the conventions on which published node counts depend.
namespace foray {

inline Option order_option() {
    return {.name = "order",
            .fallback = "natural",
            .summary =
                "order of successors: natural, reverse, alphabetical, or names of actions or directions, as "
                "in WESN or N-NE-E"};
}

/// Applies `order_option`.
inline void apply_order(Search& search) {
    search.order_successors(search.options().text("order"));
}

enum class Ties { lifo, fifo, low_h, name, straight };

inline Option ties_option() {
    return {.name = "ties",
            .type = OptionType::choice,
            .fallback = "lifo",
            .summary =
                "among equal priorities take the newest node, the oldest, the oldest of least h, the "
                "first by name, or that of the straightest route",
            .choices = {"lifo", "fifo", "low-h", "name", "straight"}};
}

/// Reads `ties_option`.
inline Ties chosen_ties(const Options& options) {
    const std::string& name = options.text("ties");
    return name == "lifo"       ? Ties::lifo
           : name == "fifo"     ? Ties::fifo
           : name == "name"     ? Ties::name
           : name == "straight" ? Ties::straight
                                : Ties::low_h;
}

namespace detail {
/// Names are in alphabetical order when their keys are in that of strings. Case decides last.
inline std::string alphabetical_key(const std::string& name) {
    return lowered(name) + '\0' + name;
}
}  // namespace detail

/// Which repeated states are pruned: all, only cycles on a node's own path, or none. The last two are tree
/// search.
enum class Duplicates { visited, path, none };

/// Where textbooks differ.
struct Conventions {
    bool tests_at_generation = false;  ///< Otherwise a goal is recognised when it leaves the frontier.
    bool skips_parent = false;         ///< The way back to a node's parent is not generated.
};

}  // namespace foray
