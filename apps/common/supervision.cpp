#include "common/supervision.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {

Flags limit_flags(const std::string& default_seconds) {
    return {
        {.name = "time-limit",
         .value = "SECONDS",
         .help = "wall time for a run, set-up included",
         .fallback = default_seconds},
        {"memory-limit", "MIB", "memory for a run (default: 4096, or half of the machine's if that is less)"},
        {"node-limit", "N", "generated nodes for a run"},
        {"max-moves", "N", "accept only plans of at most N moves, V not counted"},
    };
}

host::Limits chosen_limits(const Arguments& arguments) {
    host::Limits limits;
    if (arguments.has("time-limit")) limits.seconds = arguments.real("time-limit", 1e-6, 1e9);
    if (arguments.has("memory-limit"))
        limits.memory_bytes =
            static_cast<std::size_t>(arguments.real("memory-limit", 0.001, 1e9) * (1U << 20U));
    if (arguments.has("node-limit")) limits.generated = arguments.integer("node-limit", 1);
    if (arguments.has("max-moves")) limits.moves = arguments.integer("max-moves", 0);
    return limits;
}

host::StageLimits stage_limits(const Arguments& arguments) {
    // The commands whose --time-limit means something else have no --memory-limit, and no such stages.
    const host::Limits chosen = arguments.accepts("memory-limit") ? chosen_limits(arguments) : host::Limits{};
    return {.working = {.seconds = arguments.was_typed("time-limit") ? chosen.seconds : std::nullopt,
                        .memory_bytes = arguments.has("memory-limit") ? chosen.memory_bytes : SIZE_MAX},
            .running = chosen};
}

host::Input open_problems(const host::Registry& registry, const host::InputSpec& spec) {
    host::Input input = host::open_supervised(registry, spec);
    for (const std::string& note : input.notes) warn(printable(note));
    return input;
}

host::Input open_one_problem(const host::Registry& registry, const host::InputSpec& spec) {
    host::Input input = open_problems(registry, spec);
    if (input.problems->size() == 1) return input;
    throw InputError(
        fmt::format("{} holds {} problems, and this command takes one; 'foray compare' runs them all",
                    input.name, input.problems->size()));
}

host::Result run_settled(const host::Registry& registry, const Problem& problem,
                         const host::Algorithm& algorithm, const host::RunSettings& settings,
                         const std::string& instance) {
    host::Result result = host::run_supervised(registry, problem, algorithm, settings, instance);
    for (const std::string& note : result.notes) warn(printable(note));
    return result;
}

host::Result run_once(const host::Registry& registry, const Problem& problem, const host::AlgorithmSpec& spec,
                      const host::RunSettings& settings) {
    return run_settled(registry, problem,
                       host::settle_supervised(registry, spec, problem, settings.wants_bundle), settings);
}

}  // namespace foray::app
