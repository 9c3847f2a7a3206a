#include "commands/commands.hpp"
#include "common/output.hpp"
#include "notation/fen.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::chess {
namespace {

std::string json_line(const PgnReader& reader) {
    const Game& game = reader.record().game;
    host::JsonObject line;
    line.add("game", reader.number());
    if (!reader.error().empty()) return to_json(line.add("error", reader.error()));
    return to_json(line.add("plies", game.moves().size()).add("fen", write_fen(game.position())));
}

std::string text_line(const PgnReader& reader) {
    const GameRecord& record = reader.record();
    const auto player = [&](std::string_view tag) {
        return record.tag(tag).empty() ? "?" : printable(record.tag(tag));
    };
    const std::size_t plies = record.game.moves().size();
    return fmt::format("{}. {} - {}: {} after {} {}, {}", reader.number(), player("White"), player("Black"),
                       name_of(record.result), plies, plies == 1 ? "ply" : "plies",
                       write_fen(record.game.position()));
}

app::Exit replay(const app::Arguments& arguments) {
    const std::string& format = arguments.text("format");
    host::TextStream stream(arguments.operands()[0]);
    app::Exit exit = app::Exit::done;
    for (PgnReader reader(stream, app::warn); reader.next();) {
        if (format == "jsonl") app::print("{}\n", json_line(reader));
        if (!reader.error().empty()) {
            fmt::print(stderr, "{} (game {})\n", reader.error(), reader.number());
            exit = app::Exit::bad_input;
        } else if (format != "jsonl") {
            app::print("{}", format == "pgn" ? write_pgn(reader.record()) : text_line(reader) + '\n');
        }
    }
    return exit;
}

}  // namespace

app::Command replay_command() {
    return {.name = "replay",
            .summary = "Check every game of a PGN file, and print where it ends",
            .operands = "FILE",
            .min_operands = 1,
            .max_operands = 1,
            .flags = {app::format_flag({"text", "jsonl", "pgn"})},
            .details =
                "FILE may be - for standard input. A bad game is reported with its line and the rest\n"
                "is read; the exit code is then 2. The format pgn writes the main lines of the good\n"
                "games in standard form.",
            .examples = {"foray-chess replay games.pgn --format jsonl"},
            .run = replay};
}

}  // namespace foray::chess
