#include "common/lg_json.hpp"
#include "common/progress_line.hpp"
#include "common/run_ended.hpp"
#include "lg/admissible.hpp"
#include "lg/bundle_output.hpp"
#include "lg/commands.hpp"
#include "lg/posing.hpp"
#include "problem_flags.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

host::Result find_bundle(const Arguments& arguments, const Problem& problem, const host::Limits& limits) {
    ProgressLine line;
    const auto show = [&](const host::Progress& progress) {
        line.show(fmt::format("{:.1f} s, {} generated", progress.seconds, grouped(progress.generated)));
    };
    return answered(run_once(arguments.registry(), problem, {},
                             {.limits = limits, .wants_bundle = true, .on_progress = show}));
}

Exit show_bundle(const Arguments& arguments) {
    const BundleView view = chosen_view(arguments, &BundleView::shows_heat);
    const host::Limits limits = chosen_limits(arguments);
    const auto problem = pose(arguments.registry(), requested_input(arguments));
    const Deadline deadline = deadline_from_now(limits);
    const host::Result result = find_bundle(arguments, *problem, limits);
    const host::Record& record = result.record;

    BundleReport report{*problem, result.bundle ? &*result.bundle : nullptr, limits.memory_bytes, deadline,
                        counted(*record.count, "shortest trajectory", "shortest trajectories")};
    if (!result.bundle) {
        report.details = printable(record.message) + '\n';
    } else if (*record.cost == static_cast<double>(*record.moves)) {
        report.headline += " of " + counted(*record.moves, "move");
    } else {
        report.headline += " of cost " + cost_text(*record.cost);
    }
    report.json.add("count", record.count).add("cost", record.cost).add("moves", record.moves);
    print_bundle(report, view);
    return exit_for(record.status);
}

Exit show_admissible(const Arguments& arguments) {
    const BundleView view = chosen_view(arguments, &BundleView::lists_all);
    const host::Limits limits = chosen_limits(arguments);
    const auto problem = pose(arguments.registry(), requested_input(arguments));
    const auto length = static_cast<std::uint32_t>(arguments.integer("length", 0, 1e9));
    const Terrain& terrain = terrain_of(*problem);
    const Deadline deadline = deadline_from_now(limits);
    host::announce(host::working_on("measuring distances"));
    const lg::AdmissibleProblem admissible(terrain, terrain.start_square(), only_target(terrain), length);
    const host::Result result = find_bundle(arguments, admissible, limits);
    const std::string& count = *result.record.count;
    const std::vector<std::string> docks = square_names(terrain, admissible.docks());

    BundleReport report{*problem, result.bundle ? &*result.bundle : nullptr, limits.memory_bytes, deadline,
                        counted(count, "admissible trajectory", "admissible trajectories") + " of " +
                            counted(length, "move")};
    std::string with_repeats = "0";
    if (result.bundle) {
        host::announce(host::working_on("counting"));
        with_repeats = lg::TrajectoryIndex(*result.bundle, limits.memory_bytes)
                           .meetings(admissible.joints(*result.bundle));
        report.details =
            fmt::format("With repeats, once for each dock: {}\n{}", with_repeats, wrapped("Docks: ", docks));
    }
    report.json.add("count", count)
        .add("length", length)
        .add("count_with_repeats", with_repeats)
        .add("docks", docks);
    print_bundle(report, view);
    return exit_for(result.record.status);
}

}  // namespace

Command bundle_command() {
    return {.name = "bundle",
            .summary = "All shortest trajectories: count, heat map, k-th, random sample, Graphviz and SVG",
            .operands = "[FILE]",
            .max_operands = 1,
            .flags = problem_flags() + bundle_view_flags() + limit_flags(""),
            .details = "Unless a flag chooses otherwise, it shows the count and the heat map.",
            .examples = {"foray lg bundle --piece king --from a5 --to h5",
                         "foray lg bundle --piece king --size 26 --from a13 --to z13 --kth 50000000000",
                         "foray lg bundle --piece knight --from a1 --to h8 --sample 3 --seed 7",
                         "foray lg bundle examples/rooms.vw --format svg > bundle.svg"},
            .run = show_bundle};
}

Command admissible_command() {
    return {
        .name = "admissible",
        .summary = "The trajectories of a given length that are two shortest ones joined at a dock",
        .operands = "[FILE]",
        .max_operands = 1,
        .flags = one_target_flags() + Flags{{"length", "MOVES", "the trajectories' length"}} +
                 bundle_view_flags() +
                 only_flags(limit_flags(""), {"time-limit", "memory-limit", "node-limit"}),
        .details = "Unless a flag chooses otherwise, it shows the count and the docks, and lists each once.",
        .examples = {"foray lg admissible --piece king --from h8 --to c6 --length 6 \\\n"
                     "      --blocked d3,d4,d5,d6,e3,e4,e5,e6,f7,g7"},
        .run = show_admissible};
}

}  // namespace foray::app
