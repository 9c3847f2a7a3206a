#include "commands/commands.hpp"
#include "common/output.hpp"
#include "common/table.hpp"
#include "pgn/reader.hpp"
#include "statistics.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::chess {
namespace {

using host::JsonObject;

/// The entries of a map, the greatest `measure` first and ties by name.
template <class Map, class Measure>
auto ranked(const Map& map, Measure measure) {
    std::vector<std::pair<std::string, typename Map::mapped_type>> entries(map.begin(), map.end());
    std::ranges::stable_sort(entries, std::greater(),
                             [&](const auto& entry) { return measure(entry.second); });
    return entries;
}

auto ranked_players(const Statistics& statistics) {
    return ranked(statistics.players, [](const PlayerStatistics& player) { return player.total.points(); });
}

std::string as_json(const Statistics& statistics, std::uint64_t bad_games) {
    std::vector<JsonObject> players;
    for (const auto& [name, player] : ranked_players(statistics)) {
        JsonObject entry = json_of(player.total, JsonObject().add("name", name));
        entry.add("as_white", json_of(player.by_color[0])).add("as_black", json_of(player.by_color[1]));
        players.push_back(entry.add("seconds_per_move", player.time.per_move()));
    }
    JsonObject endings;
    for (const auto& [ending, games] : statistics.endings) endings.add(ending, games);
    JsonObject plies;
    plies.add("min", statistics.games_by_plies.begin()->first).add("median", statistics.median_plies());
    plies.add("mean", statistics.mean_plies()).add("max", statistics.games_by_plies.rbegin()->first);
    JsonObject all;
    all.add("games", statistics.games).add("bad_games", bad_games).add("white_wins", statistics.white.wins);
    all.add("draws", statistics.white.draws).add("black_wins", statistics.white.losses);
    all.add("unfinished", statistics.white.unfinished).add("plies", plies).add("endings", endings);
    all.add("timed_moves", statistics.time.moves).add("seconds_per_move", statistics.time.per_move());
    return to_json(all.add("players", players)) + '\n';
}

std::string player_table(const Statistics& statistics) {
    app::Table table{{{"player"},
                      {"games", true},
                      {"wins", true},
                      {"draws", true},
                      {"losses", true},
                      {"score", true},
                      {"as White", true},
                      {"as Black", true},
                      {"time/move", true}}};
    for (const auto& [name, player] : ranked_players(statistics)) {
        const Tally& total = player.total;
        const std::optional<double> time = player.time.per_move();
        table.rows.push_back({name, grouped(total.finished() + total.unfinished), grouped(total.wins),
                              grouped(total.draws), grouped(total.losses),
                              total.score() ? percent_text(*total.score()) : "",
                              tally_text(player.by_color[0]), tally_text(player.by_color[1]),
                              time ? move_time_text(*time) : ""});
    }
    table.drop_empty_columns();
    return table.aligned();
}

std::string as_text(const Statistics& statistics, std::uint64_t bad_games) {
    const Tally& white = statistics.white;
    std::string text = fmt::format("{}: White won {}, Black won {}, {} drawn",
                                   counted(statistics.games, "game"), white.wins, white.losses, white.draws);
    if (white.unfinished > 0) text += fmt::format(", {} unfinished", white.unfinished);
    if (bad_games > 0) text += fmt::format("; left out {}", counted(bad_games, "bad game"));
    text += fmt::format("\nLength in plies: shortest {}, median {}, mean {:.1f}, longest {}\n",
                        statistics.games_by_plies.begin()->first, statistics.median_plies(),
                        statistics.mean_plies(), statistics.games_by_plies.rbegin()->first);
    if (const std::optional<double> time = statistics.time.per_move()) {
        text += fmt::format("Time per move: {}, over {}\n", move_time_text(*time),
                            counted(statistics.time.moves, "timed move"));
    }
    app::Table endings{{{"ending"}, {"games", true}, {"share", true}}};
    for (const auto& [ending, games] : ranked(statistics.endings, std::identity())) {
        endings.rows.push_back(
            {ending, grouped(games),
             percent_text(static_cast<double>(games) / static_cast<double>(statistics.games))});
    }
    return text + '\n' + player_table(statistics) + '\n' + endings.aligned();
}

app::Exit summarise(const app::Arguments& arguments) {
    Statistics statistics;
    std::uint64_t bad_games = 0;
    for (const std::string& path : arguments.operands()) {
        host::TextStream stream(path);
        for (PgnReader reader(stream, app::warn); reader.next();) {
            if (reader.error().empty()) {
                statistics.add(reader.record());
            } else {
                fmt::print(stderr, "{} (game {})\n", reader.error(), reader.number());
                ++bad_games;
            }
        }
    }
    if (statistics.games == 0) throw InputError("no game could be read");
    app::print("{}", (arguments.text("format") == "json" ? as_json : as_text)(statistics, bad_games));
    return bad_games == 0 ? app::Exit::done : app::Exit::bad_input;
}

}  // namespace

app::Command stats_command() {
    return {.name = "stats",
            .summary = "Summarise PGN files: results by player and colour, endings, length and time per move",
            .operands = "FILE...",
            .min_operands = 1,
            .max_operands = app::any_number,
            .flags = {app::format_flag({"text", "json"})},
            .details = "Bad games are reported and left out; the exit code is then 2.",
            .examples = {"foray-chess stats games.pgn"},
            .run = summarise};
}

}  // namespace foray::chess
