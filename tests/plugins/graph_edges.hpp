#pragma once

#include "support/problems.hpp"

#include <fmt/format.h>

namespace foray::test {

inline const Options::Entries a_to_b{{"from", "a"}, {"to", "b"}};

/// A file called `input`, given to the world `graph`.
inline host::Input open_graph(const std::string& text, const Options::Entries& options) {
    return host::open_input(shipped(), {.world = "graph", .text = Text{"input", text}, .options = options});
}

/// The start's successors in their order, each with its cost: `c:2.5 b:1`.
inline std::string first_edges(const std::string& text, const Options::Entries& options = a_to_b) {
    const auto problem = open_graph(text, options).problems->problem(0);
    Successors successors(1);
    problem->successors(problem->start(), successors);
    std::vector<std::string> edges;
    for (const auto [state, cost] : successors)
        edges.push_back(fmt::format("{}:{}", problem->state_name(state),
                                    static_cast<double>(cost) / static_cast<double>(problem->cost_unit())));
    return joined(edges, " ");
}

/// What the world tells the user about the file, a note on each line.
inline std::string notes_on(const std::string& text, const Options::Entries& options = a_to_b) {
    return joined(open_graph(text, options).notes, "\n");
}

}  // namespace foray::test
