#include "rules.hpp"

#include "reading.hpp"

#include <cmath>
#include <utility>

namespace foray::terrain {
namespace {

bool is_set(const Options& options, std::string_view name, std::string_view value) {
    return options.has(name) && options.text(name) == value;
}

Visiting chosen_visiting(const Options& options, Visiting usual) {
    if (is_set(options, "visit", "forced")) return Visiting::by_action;
    if (is_set(options, "visit", "landing")) return Visiting::by_landing;
    return options.has("visit") || options.has("battery") ? Visiting::by_optional_action : usual;
}

Word battery_capacity(const std::string& text, const Layout& layout) {
    if (lowered(text) == "auto") return 2 * (static_cast<Word>(layout.width) + layout.height) - 3;
    const std::optional<std::int64_t> capacity = parse_side(text);
    if (!capacity || *capacity > 1'000'000'000) {
        throw InputError("the battery's capacity must be auto or a whole number up to 1,000,000,000, not " +
                         in_quotes(text));
    }
    return static_cast<Word>(*capacity);
}

}  // namespace

std::vector<Option> terrain_options(std::string default_piece, bool has_ends) {
    std::vector<Option> options{
        {.name = "piece", .fallback = std::move(default_piece), .summary = "the piece that moves"}};
    if (has_ends) {
        options.push_back({.name = "from", .summary = "the start square"});
        options.push_back({.name = "to",
                           .type = OptionType::list,
                           .summary = "a target; several are visited in any order"});
        options.push_back(goals_option());
    }
    options.push_back({.name = "pass-through",
                       .type = OptionType::flag,
                       .fallback = "false",
                       .summary = "blocked squares only forbid landing, and do not stop sliding pieces"});
    return options;
}

Option goals_option() {
    return {.name = "goals",
            .type = OptionType::choice,
            .fallback = "all",
            .summary = "visit every goal, or only the cheapest to reach",
            .choices = {"all", "any"}};
}

Option cost_rule_option() {
    return {.name = "cost-rule",
            .type = OptionType::choice,
            .fallback = "enter",
            .summary = "a move pays for the cell that it enters, or for the mean of its two ends",
            .choices = {"enter", "mean"}};
}

Option visit_option() {
    return {.name = "visit",
            .type = OptionType::choice,
            .summary =
                "V is the only action on a goal (the default), one among the others (the default with "
                "a battery), or not needed",
            .choices = {"forced", "optional", "landing"}};
}

Option battery_option() {
    return {.name = "battery",
            .summary =
                "every action needs a charge, and R refills it on a ':'; the capacity, or auto for "
                "2 x (columns + rows) - 3"};
}

std::shared_ptr<Environment> make_environment(const WorldRequest& request, Layout layout,
                                              std::size_t most_goals) {
    const Options& options = request.options();
    const MoveRules rules{options.flag("pass-through"),
                          is_set(options, "cost-rule", "mean") ? CostRule::mean : CostRule::enter,
                          most_goals};
    auto environment =
        std::make_shared<Environment>(std::move(layout), request.piece(options.text("piece")), rules);
    const MoveCosts* costs = environment->costs();
    if (rules.cost_rule == CostRule::mean && (costs == nullptr || !costs->has_cell_costs()))
        add_note(request, "cost-rule has no effect, since every cell costs 1");
    if (costs != nullptr && costs->rounding() > 0) {
        const auto digits = static_cast<int>(-std::log10(costs->rounding()));
        add_note(request, (request.text() != nullptr ? request.text()->name + ": " : "") +
                              "the costs of moves are rounded, by less than 1 part in 10^" +
                              std::to_string(digits) +
                              ", so that their sums stay exact on a map of this size");
    }
    return environment;
}

std::unique_ptr<Problem> make_problem(const WorldRequest& request, Layout layout, Square start,
                                      std::vector<Square> goals, Visiting usual) {
    const Options& options = request.options();
    if (goals.size() <= 1 && is_set(options, "goals", "any"))
        add_note(request, "goals=any has no effect, since there is no choice of goals");
    // With one goal the two differ only in that this one lets the piece move on afterwards, as a plan that
    // is checked against its battery may.
    const bool wants_any =
        goals.size() > 1 ? is_set(options, "goals", "any") : goals.size() == 1 && options.has("battery");
    const auto environment = make_environment(request, std::move(layout), wants_any ? 1 : goals.size());
    const Visiting visiting = chosen_visiting(options, usual);
    std::unique_ptr<Problem> problem =
        wants_any ? make_any_goal_problem(environment, start, std::move(goals), visiting)
                  : make_problem(environment, start, std::move(goals), visiting);
    if (!options.has("battery")) return problem;
    return with_battery(environment, std::move(problem),
                        battery_capacity(options.text("battery"), environment->layout()));
}

std::unique_ptr<ProblemSet> route_between_ends(const WorldRequest& request, MarkedLayout marked) {
    const Options& options = request.options();
    Layout& layout = marked.layout;
    std::vector<Square>& starts = marked.starts;
    std::vector<Square>& goals = marked.goals;
    if (options.has("from")) starts = {layout.parse_open(options.text("from"), "the start")};
    if (options.has("to")) goals.clear();
    for (const std::string& name : options.list("to")) goals.push_back(layout.parse_open(name, "the target"));
    if (starts.empty() || goals.empty()) {
        throw InputError(layout.notation == Notation::chess
                             ? "a board needs a start and a target, as in --from a1 --to h8"
                             : "a map needs a start and a target: --from X,Y --to X,Y");
    }
    if (starts.size() > 1) {
        throw InputError(required_text(request).name + ": there are starts at " + layout.name(starts[0]) +
                         " and " + layout.name(starts[1]) +
                         "; choose one with --from, or give the symbol another meaning in the legend");
    }
    return one_problem(
        make_problem(request, std::move(layout), starts[0], std::move(goals), Visiting::by_landing));
}

}  // namespace foray::terrain
