#include "checking/plan_walk.hpp"
#include "checking/standing.hpp"
#include "common/output.hpp"
#include "common/program.hpp"
#include "common/supervision.hpp"
#include "problem_flags.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

using namespace checking;

std::string verdict_text(const PlanWalk& walk, const std::optional<Standing>& standing) {
    if (standing) {
        return fmt::format("valid: cost {} ({}), {}", cost_text(standing->cost),
                           counted(walk.legal_part.moves, "move"), standing->words);
    }
    if (!walk.illegal_step) return "invalid: " + walk.fault;
    const auto& [number, line, action] = *walk.illegal_step;
    return fmt::format("invalid: step {} ({} on line {}) is illegal: {}", number, in_quotes(action), line,
                       walk.fault);
}

std::string verdict_json(const PlanWalk& walk, const std::optional<Standing>& standing) {
    host::JsonObject json;
    json.add("valid", standing.has_value());
    json.add("message", verdict_text(walk, standing));
    const auto ends_of = [](std::optional<LineRange> lines) {
        return lines ? std::optional(std::vector{lines->first, lines->last}) : std::nullopt;
    };
    json.add("passed_over_before", ends_of(walk.passed_before));
    json.add("passed_over_after", ends_of(walk.passed_after));
    if (standing) {
        json.add("cost", standing->cost);
        json.add("moves", walk.legal_part.moves);
        json.add("optimum", standing->optimum);
        json.add("optimal", standing->is_optimal);
    }
    if (walk.illegal_step) {
        json.add("step", walk.illegal_step->number);
        json.add("line", walk.illegal_step->line);
    }
    return host::to_json(json);
}

void warn_of_passing(const Text& plan, std::optional<LineRange> lines, std::string_view side) {
    if (!lines) return;
    warn(fmt::format("{}: passed over {}, {} the plan", printable(plan.name),
                     lines->first == lines->last ? fmt::format("line {}", lines->first)
                                                 : fmt::format("lines {} to {}", lines->first, lines->last),
                     side));
}

/// The courses let a robot pass over a goal and come back. That never makes a plan cheaper, so the optimum is
/// that of the problem as given, for which there are faster searchers.
std::shared_ptr<const Problem> as_courses_mark(const host::Registry& registry, host::InputSpec spec,
                                               const host::Input& input) {
    const Options::Entries::value_type leniency{"visit", "optional"};
    const auto offers_it = [&](const Option& option) {
        return option.name == leniency.first && std::ranges::count(option.choices, leniency.second) > 0;
    };
    if (std::ranges::none_of(input.components.front()->description.options, offers_it) ||
        std::ranges::count(spec.options, leniency.first, &Options::Entries::value_type::first) > 0)
        return input.problems->problem(0);
    spec.world = registry.name_of(*input.components.front());
    spec.options.push_back(leniency);
    return host::open_supervised(registry, spec).problems->problem(0);
}

Exit validate(const Arguments& arguments) {
    const std::vector<std::string>& files = arguments.operands();
    if (files == std::vector<std::string>{"-", "-"})
        throw InputError("only one of WORLD and PLAN can be standard input");
    const host::Limits limits = chosen_limits(arguments);
    host::InputSpec spec = input_spec(arguments, files.size() == 2 ? std::optional(files[0]) : std::nullopt);
    const host::Input input = open_one_problem(arguments.registry(), spec);
    const std::shared_ptr<const Problem> problem = input.problems->problem(0);

    const Text plan = host::read_supervised(files.back());
    const PlanWalk walk = [&, marked = as_courses_mark(arguments.registry(), std::move(spec), input)] {
        const host::During stage(host::working_on("following the plan"));
        return walk_plan(marked, plan);
    }();
    warn_of_passing(plan, walk.passed_before, "before");
    warn_of_passing(plan, walk.passed_after, "after");
    std::optional<Standing> standing;
    if (walk.fault.empty()) {
        host::catch_interrupts();
        standing = against_optimum(*problem, walk.legal_part.cost,
                                   run_once(arguments.registry(), *problem, {}, {.limits = limits}));
    }
    print("{}\n", arguments.text("format") == "json" ? verdict_json(walk, standing)
                                                     : printable(verdict_text(walk, standing)));
    if (host::is_interrupted()) return Exit::interrupted;
    return standing ? Exit::done : Exit::no_solution;
}

}  // namespace

Command validate_command() {
    Flags limits = limit_flags("10");
    std::erase_if(limits, [](const Flag& flag) { return flag.name == "max-moves"; });
    return {
        .name = "validate",
        .summary = "Check a plan from any program: its first illegal step, or its cost against the optimum",
        .operands = "[WORLD] PLAN",
        .min_operands = 1,
        .max_operands = 2,
        .flags = problem_flags() + Flags{format_flag({"text", "json"})} + limits,
        .details =
            "PLAN is what a program printed, such as grid-path or foray solve; - is standard input. Lines\n"
            "before and after the steps are passed over. A robot may leave a goal unvisited for a while,\n"
            "unless you give --set visit=forced. The limits bound the search for the optimum. The exit code\n"
            "is 0 for a valid plan, optimal or not, and 1 otherwise.",
        .examples = {"foray validate examples/tiny.vw examples/tiny.plan",
                     "grid-path depth-first < examples/rooms.vw | foray validate examples/rooms.vw -"},
        .run = validate};
}

}  // namespace foray::app
