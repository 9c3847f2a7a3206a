#include "common/output.hpp"
#include "common/program.hpp"
#include "common/progress_line.hpp"
#include "problem_flags.hpp"
#include "run/anytime.hpp"
#include "run/record_json.hpp"
#include "run/setup_text.hpp"
#include "solve/blackboard.hpp"
#include "solve/run_files.hpp"
#include "solve/solution_output.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

host::Algorithm chosen_algorithm(const Arguments& arguments, const host::Input& input, const Problem& problem,
                                 bool wants_bundle) {
    const host::Registry& registry = arguments.registry();
    if (!arguments.has("algorithm"))
        return host::settle_supervised(registry, {}, problem, wants_bundle, input.instance(0));
    const host::AlgorithmSpec spec = host::parse_algorithm(registry, arguments.text("algorithm"));
    host::Algorithm algorithm = host::settle_supervised(registry, spec, problem, false, input.instance(0));
    if (wants_bundle && algorithm.refusal.empty() && !includes(algorithm.searcher_promises, Promise::bundles))
        throw InputError("--count and --all need the algorithm lg, not " +
                         host::canonical_name(registry, spec));
    return algorithm;
}

std::string progress_text(const host::Progress& progress) {
    if (const std::string setup = host::setup_text(progress); !setup.empty())
        return fmt::format("{:.1f} s, {}", progress.seconds, setup);
    std::string text = fmt::format("{:.1f} s, {} generated", progress.seconds, grouped(progress.generated));
    if (progress.cost) text += ", plan " + cost_text(*progress.cost);
    if (progress.lower_bound) text += ", lower bound " + cost_text(*progress.lower_bound);
    return text;
}

/// Says why, if the run ended in a fault.
bool report_fault(const host::Record& record) {
    const bool is_fault = record.status == host::Status::unsupported || record.status == host::Status::failed;
    if (is_fault) fmt::print(stderr, "foray: {}: {}\n", host::status_name(record.status), record.message);
    return is_fault;
}

void print_loss(const Arguments& arguments, const host::Record& record) {
    const bool is_fault = report_fault(record);
    if (arguments.text("format") == "json") {
        print("{},\"path\":null,\"plan\":null}}\n", host::record_json(record).unclosed());
    } else if (!is_fault) {
        print_record_text(record);
    }
}

Exit print_result(const Arguments& arguments, const Problem& problem, const host::Result& result,
                  Deadline deadline) {
    const auto list_until = arguments.has("all") ? std::optional(deadline) : std::nullopt;
    const bool is_fault = report_fault(result.record);
    const bool is_whole = arguments.text("format") == "json"
                              ? print_solution_json(problem, result, list_until)
                              : is_fault || print_solution_text(problem, result, list_until);
    if (!is_whole) warn("the time limit cut the list of paths short");
    return exit_for(is_whole ? result.record.status : host::Status::time_limit);
}

Exit solve(const Arguments& arguments) {
    const host::Input input = open_one_problem(arguments.registry(), requested_input(arguments));
    const std::shared_ptr<const Problem> problem = input.problems->problem(0);
    host::catch_interrupts();

    host::RunSettings settings{.limits = chosen_limits(arguments),
                               .wants_bundle = arguments.has("count") || arguments.has("all")};
    const host::Algorithm algorithm = chosen_algorithm(arguments, input, *problem, settings.wants_bundle);
    const bool stops_by_default = host::limit_if_unasked(algorithm, settings.limits);

    ProgressLine progress_line;
    settings.on_progress = [&](const host::Progress& progress) {
        progress_line.show(progress_text(progress));
    };
    Tracers tracers;
    RunFiles run_files(arguments, input, *problem, tracers);
    std::optional<Blackboard> blackboard;
    if (arguments.has("steps")) tracers.add(blackboard.emplace(*problem, algorithm));
    settings.tracer = tracers.all();
    const Deadline deadline = deadline_from_now(settings.limits);

    host::Result result = run_settled(arguments.registry(), *problem, algorithm, settings, input.instance(0));
    progress_line.clear();
    if (blackboard)
        fmt::print(arguments.text("format") == "json" ? stderr : output(), "{}", blackboard->finish(result));
    host::Record& record = result.record;
    host::label_record(record, input, 0, settings.limits);

    const Exit exit = print_result(arguments, *problem, result, deadline);
    run_files.write(result);
    if (stops_by_default && result.stopped_by == host::Status::time_limit) {
        fmt::print(stderr,
                   "Stopped after {} s. To go on for longer, add --time-limit SECONDS; to go on until Ctrl-C "
                   "or the end, add -a {}.\n",
                   *settings.limits.seconds, record.algorithm);
    }
    if (host::contradicts_stated_cost(record)) warn(stated_cost_note(record));
    return host::is_interrupted() ? Exit::interrupted : exit;
}

}  // namespace

Command solve_command() {
    const Flags own{
        {"algorithm", "SPEC",
         "NAME[:HEURISTIC][,KEY=VALUE...] (default: the best optimal one for the problem)", 'a'},
        {"count", "", "count the shortest paths"},
        {"all", "", "list the shortest paths"},
        {"steps", "", "show each expansion with g, h, f and the frontier"},
        format_flag({"text", "json"}),
    };
    return {.name = "solve",
            .summary = "Solve one problem, and show the route, the plan and the node counts",
            .operands = "[FILE]",
            .max_operands = 1,
            .flags = problem_flags() + own + RunFiles::flags() + limit_flags(""),
            .details = "FILE is a _#*@ grid, a Moving AI map or another world's file; - is standard input.",
            .examples = {"foray solve examples/rooms.vw",
                         "foray solve examples/rooms.vw -a a-star:h1,ties=fifo --format json",
                         "foray solve --piece knight --from a1 --to h8 --blocked c2,d4 --count",
                         "foray solve examples/island.map --from 2,3 --to 37,16"},
            .run = solve,
            .print_loss = print_loss};
}

}  // namespace foray::app
