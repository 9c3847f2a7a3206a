#include "terminal/terminal_game.hpp"
#include "common/output.hpp"

#include "notation/movetext.hpp"
#include "notation/names.hpp"
#include "notation/san.hpp"
#include "terminal/prompt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace foray::chess {

TerminalGame::TerminalGame(Session session, Seats seats, AgentChoice adviser, MoveRequest limits,
                           Autosave autosave, BoardStyle style, host::TextStream& input)
    : session_(std::move(session)),
      seats_(std::move(seats)),
      adviser_(std::move(adviser)),
      limits_(std::move(limits)),
      autosave_(std::move(autosave)),
      style_(style),
      input_(input) {}

void TerminalGame::run() {
    autosave_.begin(session_.record());
    if (!session_.is_over() && (is_person(Color::white) || is_person(Color::black))) {
        app::print("Type a move such as e4, Nf3 or g1f3, or 'help' for the commands.\n");
    }
    while (!session_.is_over() && !has_quit_) {
        if (is_person(session_.side_to_move())) {
            let_person_act();
        } else {
            let_agent_move();
        }
        autosave_.update(session_.record());
        app::flush_output();
    }
    if (session_.is_over() && board_is_stale_) show_board();
    if (const std::string path = autosave_.saved_path(); !path.empty()) {
        app::print("The game is saved in {}\n", path);
        if (!session_.is_over())
            app::print("To go on with it, give that file to 'foray-chess play --resume'.\n");
    }
    app::print("{}\n", describe_result(session_));
}

void TerminalGame::show_board() {
    Color bottom = session_.side_to_move();
    if (!is_person(bottom)) bottom = is_person(opponent(bottom)) ? opponent(bottom) : Color::white;
    app::print("\n{}\n", draw_board(session_.game(), is_flipped_ ? opponent(bottom) : bottom, style_));
    board_is_stale_ = false;
}

void TerminalGame::show_notices() {
    const Game& game = session_.game();
    const Color own = session_.side_to_move();
    if (game.position().checkers()) app::print("{} is in check.\n", name_of(own));
    if (session_.draw_offered_by() == opponent(own)) {
        app::print("{} offers a draw: type 'accept', or move to decline.\n", name_of(opponent(own)));
    }
    if (const std::optional<Claim> claim = game.readiest_claim()) {
        const Move announced = game.announcement(*claim).value();
        app::print("{} can claim a draw by {}{}: type 'claim'.\n", name_of(own),
                   claim == Claim::fifty_moves ? "the fifty-move rule" : "threefold repetition",
                   announced == null_move ? "" : ", announcing " + write_san(game.position(), announced));
    }
}

void TerminalGame::let_agent_move() {
    const Position before = session_.game().position();
    AgentPlayer& agent = *seat(before.side_to_move);
    const std::optional<Decision> decision = agent.take_turn(session_, limits_);
    board_is_stale_ = true;
    if (!decision) {
        const bool has_moved = session_.game().position() != before;
        app::print("{} ({}) claims a draw{}.\n", name_of(before.side_to_move), agent.name(),
                   has_moved ? ", announcing " + write_san(before, session_.game().moves().back()) : "");
        return;
    }
    app::print("{} {}", move_number_of(before), write_san(before, decision->move));
    if (const Progress& progress = decision->progress; progress.depth > 0) {
        app::print("  ({}, depth {}, {} nodes)", describe_score(progress.score), progress.depth,
                   progress.nodes);
    }
    app::print("\n");
}

void TerminalGame::let_person_act() {
    if (board_is_stale_) {
        show_board();
        show_notices();
    }
    const Position& position = session_.game().position();
    const auto start = std::chrono::steady_clock::now();
    const auto line =
        ask(input_, fmt::format("{} {}> ", move_number_of(position), name_of(position.side_to_move)));
    thinking_seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!line) return quit();
    try {
        obey(*line);
    } catch (const InputError& error) {
        app::print("{}\n", error.what());
    }
}

void TerminalGame::obey(std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    if (words.empty()) {
        board_is_stale_ = true;
        return;
    }
    std::string name = lowered(words[0]);
    for (const auto& [alias, usual] :
         {std::pair{"offer", "draw"}, {"exit", "quit"}, {"?", "help"}, {"takeback", "undo"}}) {
        if (name == alias) name = usual;
    }
    argument_ = trimmed(line.substr(words[0].size()));
    if (const auto command = std::ranges::find(commands(), name, &Command::name);
        command != commands().end()) {
        // "offer draw", "accept draw" and "claim draw" are what people say.
        if (command->argument.empty() && !argument_.empty() && !lowered(argument_).ends_with("draw")) {
            throw InputError(in_quotes(name) + " takes nothing after it");
        }
        return (this->*command->act)();
    }
    const bool is_numbered = words.size() > 1 && move_in_word(words[0]).empty();
    const std::string_view move = is_numbered ? std::string_view(argument_) : move_in_word(line);
    session_.play(read_move(session_.game().position(), move.empty() ? line : move), thinking_seconds_);
    thinking_seconds_ = 0;
    board_is_stale_ = true;
}

}  // namespace foray::chess
