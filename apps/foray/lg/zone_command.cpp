#include "common/output.hpp"
#include "common/run_ended.hpp"
#include "common/zone_json.hpp"
#include "lg/commands.hpp"
#include "lg/posing.hpp"
#include "lg/zone_svg.hpp"
#include "lg/zone_text.hpp"
#include "problem_flags.hpp"

namespace foray::app {
namespace {

Flags zone_flags() {
    return Flags{{.name = "element",
                  .value = "SIDE:PIECE@SQUARE",
                  .help = "such as w:king@f6 or b:pawn@h5; repeat it for more",
                  .repeats = true},
                 {"fen", "FEN", "the elements of a chess position"}} +
           only_flags(problem_flags(), {"size", "blocked", "pass-through"}) +
           Flags{{"main", "SQUARES", "the main trajectory, as in h5-h4-h3"},
                 {"horizon", "MOVES",
                  "a zone for each shortest attack, or run of a pawn, of at most so many moves"},
                 {"ends-act", "", "the attacker and its target have negations too"},
                 {"single", "", "keep one trajectory of each link, and write the zone as the course does"},
                 {.name = "moves",
                  .value = "MOVES",
                  .help = "translate the zones by these moves, as in a1-b2,c3-c4",
                  .repeats = true}};
}

Options::Entries zone_options(const Arguments& arguments) {
    Options::Entries options;
    for (const Flag& flag : zone_flags()) {
        if (flag.value.empty()) {
            if (arguments.has(flag.name)) options.emplace_back(flag.name, "true");
        } else {
            for (const std::string& value : arguments.list(flag.name)) options.emplace_back(flag.name, value);
        }
    }
    return options;
}

Exit show_zones(const Arguments& arguments) {
    const std::string& format = arguments.text("format");
    if (arguments.has("all") && (arguments.has("count") || format == "svg"))
        throw InputError("--all lists every trajectory, which neither --count nor a picture does");
    const host::Limits limits = chosen_limits(arguments);
    Allowance allowance(limits);
    std::set<std::string> notes;
    const auto open_board = [&](const Options::Entries& options) {
        const host::Input input =
            host::open_input(arguments.registry(), {.world = "board", .options = options});
        for (const std::string& note : input.notes) {
            if (notes.insert(note).second) warn(printable(note));
        }
        return input.problems->problem(0);
    };
    const host::During stage(host::working_on("generating zones"));
    lg::ZoneSeries series(zone_options(arguments), open_board, limits.memory_bytes, &arguments.registry());
    host::catch_interrupts();

    if (format == "json") {
        write_zones_json(series, !arguments.has("count"), allowance,
                         [](std::string_view text) { print("{}", text); });
    } else if (format == "svg") {
        print_zones_svg(series, allowance);
    } else {
        print_zones(series, arguments.has("all"), allowance);
    }
    if (const std::optional<host::Status> status = allowance.stopped())
        throw RunEnded(exit_for(*status), "the output is cut short: " + host::why_stopped(*status, limits));
    return Exit::done;
}

}  // namespace

Command zones_command() {
    return {
        .name = "zones",
        .summary = "The network of trajectories around an attack: who can intercept or support it in time",
        .flags = zone_flags() +
                 Flags{{"all", "", "list every trajectory, as JSON does anyway"},
                       {"count", "", "only count the trajectories of each link, in JSON too"},
                       format_flag({"text", "json", "svg"}),
                       {"node-limit", "N", "list at most N trajectories, main ones included"}} +
                 only_flags(limit_flags(""), {"time-limit", "memory-limit"}),
        .details =
            "On the board White's elements are capitals, and X is a piece that chess lacks. * marks the "
            "main\n"
            "trajectory, and a number the first negation that stops there. Black's forward is down.",
        .examples =
            {"foray lg zones --element w:king@f6 --element b:pawn@h5 --blocked g3,g4 --main h5-h4-h3-h2-h1",
             "foray lg zones --fen '7K/8/k1P5/7p/8/8/8/8 w - - 0 1' --horizon 4 --ends-act --format svg"},
        .run = show_zones};
}

}  // namespace foray::app
