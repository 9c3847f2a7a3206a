#include "uci/replies.hpp"

#include "common/output.hpp"
#include "notation/san.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::chess {

void say(const std::string& line) {
    app::print("{}\n", line);
    app::flush_output();
}

void say_error(const std::exception& error) {
    say("info string error: " + joined(split(error.what()), " "));
}

void say_progress(const Position& position, const Progress& progress, std::chrono::duration<double> elapsed) {
    const std::optional<int> mate = moves_to_mate(progress.score);
    std::string line = fmt::format(
        "info depth {} score {} {} nodes {} nps {:.0f} time {:.0f}", progress.depth, mate ? "mate" : "cp",
        mate.value_or(progress.score), progress.nodes,
        static_cast<double>(progress.nodes) / std::max(elapsed.count(), 1e-6), elapsed.count() * 1000);
    if (!progress.line.empty()) line += " pv";
    for (const Move move : progress.line) line += ' ' + write_uci(position, move);
    say(line);
}

}  // namespace foray::chess
