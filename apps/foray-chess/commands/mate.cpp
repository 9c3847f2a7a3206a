#include "rules/mate.hpp"

#include "commands/commands.hpp"
#include "common/output.hpp"
#include "flags.hpp"
#include "notation/movetext.hpp"
#include "notation/san.hpp"
#include "text/json_writer.hpp"

#include <fmt/format.h>

#include <chrono>
#include <limits>

namespace foray::chess {
namespace {

app::Exit search_for_mate(const app::Arguments& arguments) {
    const auto within = static_cast<int>(arguments.integer("within", 1, 100));
    const Position position = start_position(arguments);
    const std::chrono::duration<double> allowed(arguments.has("time-limit")
                                                    ? arguments.real("time-limit", 0)
                                                    : std::numeric_limits<double>::infinity());
    const auto start = std::chrono::steady_clock::now();
    const MateSearch search =
        find_mate(position, within, [&] { return std::chrono::steady_clock::now() - start > allowed; });
    const std::optional<int> mate_in =
        search.line.empty() ? std::nullopt : std::optional(search.ruled_out + 1);

    if (arguments.text("format") == "json") {
        host::JsonObject answer;
        answer.add("mate_in", mate_in).add("line", write_san_line(position, search.line));
        app::print("{}\n", to_json(answer.add("ruled_out", search.ruled_out).add("nodes", search.nodes)));
    } else if (mate_in) {
        app::print("Mate in {}: {}\n", *mate_in, write_numbered_line(position, search.line));
    } else {
        app::print("No mate in {} or fewer moves.\n", search.ruled_out);
    }
    if (search.stopped)
        fmt::print(stderr, "Time ran out in the search for a mate in {}.\n", search.ruled_out + 1);
    return mate_in ? app::Exit::done : search.stopped ? app::Exit::limit : app::Exit::no_solution;
}

}  // namespace

app::Command mate_command() {
    return {
        .name = "mate",
        .summary = "Find a shortest forced mate for the side to move",
        .operands = position_operand,
        .max_operands = 1,
        .flags = position_flags() + app::Flags{{"within", "MOVES", "the most moves that the mate may take"},
                                               {"time-limit", "SECONDS", "give up after this time"},
                                               app::format_flag({"text", "json"})},
        .details =
            "The line shows the longest defence. Exits with 1 if there is no such mate, and with\n"
            "3 at the time limit.",
        .examples = {"foray-chess mate --fen \"k7/8/2K5/8/8/8/8/7R w - - 0 1\" --within 3"},
        .run = search_for_mate};
}

}  // namespace foray::chess
