#include "commands/commands.hpp"
#include "common/output.hpp"
#include "common/progress_line.hpp"
#include "common/table.hpp"
#include "flags.hpp"
#include "isolation/interrupts.hpp"
#include "notation/fen.hpp"
#include "notation/movetext.hpp"
#include "notation/names.hpp"
#include "pgn/writer.hpp"
#include "play/agent_choice.hpp"
#include "rules/moves.hpp"
#include "saved_games.hpp"
#include "statistics.hpp"
#include "text/atomic_file.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <unordered_set>

namespace foray::chess {
namespace {

AgentChoice chosen_agent(const app::Arguments& arguments, const std::string& flag) {
    if (lowered(arguments.text(flag)) == "human")
        throw InputError("a match is between agents; people use 'play'");
    return {arguments.registry(), arguments.text(flag)};
}

/// Games between two agents. Each pair of games starts alike, with the colours swapped.
class Match {
public:
    explicit Match(const app::Arguments& arguments)
        : arguments_(arguments),
          agents_{chosen_agent(arguments, "white"), chosen_agent(arguments, "black")},
          names_{agents_[0].name(), agents_[1].name()},
          limits_(move_limits(arguments)),
          random_plies_(static_cast<std::size_t>(arguments.integer("random-plies", 0, 100))),
          seed_(seed_of(arguments)),
          random_(seed_),
          start_(start_position(arguments, &random_)) {
        if (names_[0] == names_[1]) names_ = {names_[0] + " (1)", names_[1] + " (2)"};
        limits_.should_stop = host::is_interrupted;
    }

    /// Returns nothing if it was interrupted.
    std::optional<GameRecord> play_game() {
        const std::size_t white = statistics_.games % 2;
        if (white == 0) choose_opening();
        GameRecord record = new_record(start_, "Foray match");
        record.game = opening_;
        record.set_tag("Round", std::to_string(statistics_.games + 1));
        record.set_tag("White", names_[white]);
        record.set_tag("Black", names_[1 - white]);
        record.set_tag("Seed", std::to_string(seed_));
        Session session(std::move(record));
        std::array players{agents_[white].seat(random_()), agents_[1 - white].seat(random_())};
        while (!session.is_over()) {
            players[static_cast<std::size_t>(session.side_to_move())].take_turn(session, limits_);
            if (host::is_interrupted()) return std::nullopt;
        }
        statistics_.add(session.record());
        const Game& game = session.game();
        different_games_.insert(
            std::hash<std::string>()(write_fen(start_) + write_numbered_line(start_, game.moves())) + white);
        return session.record();
    }

    std::uint64_t games() const { return statistics_.games; }
    std::uint64_t repeated_games() const { return games() - different_games_.size(); }
    const Tally& tally() const { return standing(0).total; }

    std::string as_json(const std::string& pgn) const {
        const auto [low, high] = tally().score_interval();
        host::JsonObject object;
        object.add("first", names_[0]).add("second", names_[1]).add("games", games());
        object =
            json_of(tally(), object).add("points", tally().points()).add("interval", std::vector{low, high});
        return to_json(object.add("repeated_games", repeated_games()).add("seed", seed_).add("pgn", pgn)) +
               '\n';
    }

    std::string as_text(const std::string& pgn) const {
        app::Table table{
            {{"agent"}, {"points", true}, {"as White", true}, {"as Black", true}, {"time/move", true}}};
        for (std::size_t agent = 0; agent < 2; ++agent) {
            const PlayerStatistics& player = standing(agent);
            table.rows.push_back({names_[agent], fmt::format("{:.1f}", player.total.points()),
                                  tally_text(player.by_color[0]), tally_text(player.by_color[1]),
                                  duration_text(player.time.per_move().value_or(0))});
        }
        const auto [low, high] = tally().score_interval();
        return fmt::format(
            "{}\n{} scores {} ({}) in {}; 95% confidence interval {} to {}.\nThe seed is {}, and the games "
            "are in {}\n",
            table.aligned(), names_[0], percent_text(tally().score().value()), tally_text(tally()),
            counted(games(), "game"), percent_text(low), percent_text(high), seed_, pgn);
    }

private:
    const PlayerStatistics& standing(std::size_t agent) const {
        return statistics_.players.at(names_[agent]);
    }

    void choose_opening() {
        if (games() > 0 && !arguments_.has("fen")) start_ = start_position(arguments_, &random_);
        opening_.restart(start_);
        while (opening_.moves().size() < random_plies_ && opening_.outcome() == Outcome::none) {
            const std::vector<Move> moves = legal_moves(opening_.position());
            opening_.play(moves[random_() % moves.size()]);
        }
    }

    const app::Arguments& arguments_;
    std::array<AgentChoice, 2> agents_;
    std::array<std::string, 2> names_;
    MoveRequest limits_;
    std::size_t random_plies_;
    std::uint64_t seed_;
    std::mt19937_64 random_;
    Position start_;
    Game opening_;
    Statistics statistics_;
    std::unordered_set<std::size_t> different_games_;
};

void save_game(host::AtomicFile& pgn, const GameRecord& record, std::uint64_t earlier_games) {
    try {
        pgn.write(write_pgn(record));
        if (earlier_games == 0) set_aside(pgn);
        pgn.commit();
    } catch (const InputError& error) {
        if (earlier_games == 0) throw;
        throw InputError(fmt::format("{}; it keeps {}", error.what(), counted(earlier_games, "whole game")));
    }
}

app::Exit run_match(const app::Arguments& arguments) {
    const auto games = static_cast<std::uint64_t>(arguments.integer("games", 1, 10'000'000));
    Match match(arguments);
    const std::string path = arguments.has("save") ? arguments.text("save") : new_save_file("match");
    host::AtomicFile pgn(path);
    host::catch_interrupts();
    for (app::ProgressLine progress; match.games() < games;) {
        const std::optional<GameRecord> record = match.play_game();
        if (!record) break;
        save_game(pgn, *record, match.games() - 1);
        if (progress.is_due())
            progress.show(fmt::format("{} of {} games: {}", match.games(), games, tally_text(match.tally())));
    }
    pgn.sync();
    if (match.repeated_games() > 0) {
        app::warn(fmt::format(
            "{} of the games repeat an earlier one, so the interval may be too narrow; try --random-plies 4",
            match.repeated_games()));
    }
    if (match.games() > 0)
        app::print("{}", arguments.text("format") == "json" ? match.as_json(path) : match.as_text(path));
    return host::is_interrupted() ? app::Exit::interrupted : app::Exit::done;
}

}  // namespace

app::Command match_command() {
    return {
        .name = "match",
        .summary = "Play games between two agents, colours alternating, and give the score",
        .operands = position_operand,
        .max_operands = 1,
        .flags = app::Flags{{.name = "white",
                             .value = "AGENT",
                             .help = "White in the first game, whose score is given",
                             .fallback = "alpha-beta"},
                            {.name = "black", .value = "AGENT", .help = "its opponent", .fallback = "random"},
                            {.name = "games", .value = "N", .help = "how many to play", .fallback = "10"},
                            {"save", "FILE", "write the games to this PGN file, not to a new one"},
                            {.name = "random-plies",
                             .value = "N",
                             .help = "open each pair of games with N random plies",
                             .fallback = "0"},
                            seed_flag()} +
                 limit_flags() + position_flags() + app::Flags{app::format_flag({"text", "json"})},
        .details = "AGENT is NAME[,KEY=VALUE...]; 'foray plugins' lists them.",
        .examples =
            {"foray-chess match --white alpha-beta,depth=4 --black random --games 100 --save games.pgn"},
        .run = run_match};
}

}  // namespace foray::chess
