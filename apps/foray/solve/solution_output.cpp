#include "solve/solution_output.hpp"

#include "common/output.hpp"
#include "run/moves.hpp"
#include "run/record_json.hpp"
#include "solve/drawing.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

void print_field(std::string_view name, std::string_view value) {
    print("{:<11}{}\n", std::string(name) + ':', printable(value));
}

/// Whether any action that can be taken on the way has a name of several words.
bool meets_long_names(const Problem& problem, const Plan& plan) {
    Successors successors(plan.state_words());
    for (std::size_t step = 0; step + 1 < plan.size(); ++step) {
        successors.clear();
        problem.successors(plan[step], successors);
        for (const Successor next : successors) {
            if (split(problem.action_name(plan[step], next.state)).size() > 1) return true;
        }
    }
    return false;
}

/// With arrows between them where blanks would not show where one ends.
std::vector<std::string> plan_words(const Problem& problem, const Plan& plan) {
    std::vector<std::string> actions = host::action_names(problem, plan);
    if (geometry_of(problem) || !meets_long_names(problem, plan)) return actions;
    for (std::size_t step = 0; step + 1 < actions.size(); ++step) actions[step] += " ->";
    return actions;
}

std::string cost_line(const host::Record& record) {
    std::string line = fmt::format("{} ({}), {}", cost_text(*record.cost), counted(*record.moves, "move"),
                                   record.optimal ? "optimal" : "not proved optimal");
    if (!record.optimal && record.lower_bound > 0) {
        line += fmt::format("; lower bound {}, gap {:.2f}%", cost_text(*record.lower_bound),
                            100 * (*record.cost / *record.lower_bound - 1));
    }
    return line;
}

}  // namespace

void print_record_text(const host::Record& record) {
    print_field("Algorithm", record.algorithm);
    print_field("Status", std::string(host::status_name(record.status)) +
                              (record.message.empty() ? "" : " (" + record.message + ')'));
    if (record.cost) print_field("Cost", cost_line(record));
    if (!record.cost && record.lower_bound) print_field("Cost", "at least " + cost_text(*record.lower_bound));
    if (record.count) print_field("Count", counted(*record.count, "shortest path", "shortest paths"));
    print_field("Nodes", fmt::format("{} generated, {} expanded, {}at most {} in the frontier",
                                     grouped(record.generated), grouped(record.expanded),
                                     record.reopened > 0 ? grouped(record.reopened) + " reopened, " : "",
                                     grouped(record.max_frontier)));
    print_field(
        "Time",
        duration_text(record.seconds) +
            (record.setup_seconds > 0 ? ", and " + duration_text(record.setup_seconds) + " of set-up" : "") +
            (record.setup_source == "loaded" ? ", loaded from the cache" : ""));
    print_field("Memory", bytes_text(record.search_bytes));
}

bool print_solution_text(const Problem& problem, const host::Result& result,
                         std::optional<Deadline> list_until) {
    if (const auto geometry = geometry_of(problem))
        print("{}\n", draw_route(*geometry, problem.as<CellCosts>(), result.plan ? &*result.plan : nullptr));
    if (result.plan)
        print("{}", result.plan->size() > 1 ? wrapped("Plan:      ", plan_words(problem, *result.plan))
                                            : "Plan:      nothing to do\n");
    print_record_text(result.record);
    if (!list_until || !result.bundle) return true;
    print("\n");
    return print_paths(problem, *result.bundle, {.separator = " -> "}, *list_until);
}

bool print_solution_json(const Problem& problem, const host::Result& result,
                         std::optional<Deadline> list_until) {
    using Names = std::optional<std::vector<std::string>>;
    host::JsonObject json = host::record_json(result.record);
    json.add("path", result.plan ? Names(host::path_names(problem, *result.plan)) : std::nullopt);
    json.add("plan", result.plan ? Names(host::action_names(problem, *result.plan)) : std::nullopt);
    print("{}", json.unclosed());
    bool is_whole = true;
    if (list_until && result.record.count) {
        print(",\"paths\":[");
        if (result.bundle) is_whole = print_paths(problem, *result.bundle, json_path_style(), *list_until);
        print("]");
    }
    print("}}\n");
    return is_whole;
}

}  // namespace foray::app
