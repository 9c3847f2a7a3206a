#pragma once

#include <foray/geometry.hpp>
#include <foray/notes.hpp>
#include <foray/toolkit/conventions.hpp>
#include <foray/toolkit/duplicate_table.hpp>

// The options with which the classic searchers follow one textbook or another.
namespace foray {

inline Option goal_test_option() {
    return {.name = "goal-test",
            .type = OptionType::choice,
            .fallback = "expansion",
            .summary = "test for the goal when a node leaves the frontier, or as soon as it is generated",
            .choices = {"expansion", "generation"}};
}

inline Option parent_option() {
    return {.name = "parent",
            .type = OptionType::choice,
            .fallback = "generate",
            .summary = "whether the way back to a node's parent is generated, and so counted",
            .choices = {"generate", "skip"}};
}

inline Option duplicates_option() {
    return {
        .name = "duplicates",
        .type = OptionType::choice,
        .fallback = "visited",
        .summary = "prune every state seen before; or, as tree search, only cycles on the path, or nothing",
        .choices = {"visited", "path", "none"}};
}

/// For a searcher whose only ties are those among the successors of one node.
inline Option successor_ties_option() {
    return {.name = "ties",
            .type = OptionType::choice,
            .fallback = "order",
            .summary = "take a node's successors as the option order says, or by name",
            .choices = {"order", "name"}};
}

/// Reads `parent_option`, and `goal_test_option` if the searcher has it.
inline Conventions chosen_conventions(const Options& options) {
    return {.tests_at_generation = options.has("goal-test") && options.text("goal-test") == "generation",
            .skips_parent = options.text("parent") == "skip"};
}

inline Duplicates chosen_duplicates(const Options& options) {
    const std::string& name = options.text("duplicates");
    return name == "visited" ? Duplicates::visited : name == "path" ? Duplicates::path : Duplicates::none;
}

/// For a searcher that a cycle can hold forever, unless it prunes repeated states in some way.
inline Promise complete_if_pruning(const Task& task) {
    return promise_if(!task.options().has("duplicates") || task.options().text("duplicates") != "none",
                      Promise::complete);
}

/// Applies `order_option`, or where `ties=name` means the order of successors, that.
inline void apply_order_and_ties(Search& search) {
    if (search.options().text("ties") != "name") return apply_order(search);
    if (search.options().text("order") != order_option().fallback)
        throw InputError("ties=name and order= both set the order of successors; give one of them");
    search.order_successors("alphabetical");
}

/// For `fit`.
inline void note_idle_ties(const Task& task) {
    if (task.options().text("ties") == "straight" && !geometry_of(task.problem()))
        add_note(task, "ties=straight has no effect, as this problem has no squares");
}

/// For `fit`.
inline void note_unused_table_size(const Task& task) {
    const Options& options = task.options();
    if (options.text("duplicates") != "table" &&
        options.text("table-size") != duplicate_table_options()[1].fallback)
        add_note(task, "the option 'table-size' has no effect with duplicates=" + options.text("duplicates"));
}

}  // namespace foray
