// What a person can type instead of a move.
#include "common/command.hpp"
#include "common/output.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"
#include "notation/san.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "terminal/prompt.hpp"
#include "terminal/terminal_game.hpp"

#include <fmt/format.h>

namespace foray::chess {

std::span<const TerminalGame::Command> TerminalGame::commands() {
    static constexpr Command all[]{
        {"moves", "", "list the legal moves", &TerminalGame::list_moves},
        {"undo", "", "take back your last move", &TerminalGame::undo},
        {"hint", "", "ask alpha-beta for a move", &TerminalGame::hint},
        {"draw", "", "offer a draw", &TerminalGame::offer_draw},
        {"accept", "", "accept the offer of a draw", &TerminalGame::accept_draw},
        {"decline", "", "decline it", &TerminalGame::decline_draw},
        {"claim", "", "claim a draw by repetition or the fifty-move rule", &TerminalGame::claim_draw},
        {"resign", "", "give up the game", &TerminalGame::resign},
        {"fen", "", "print the position as FEN", &TerminalGame::print_fen},
        {"pgn", "", "print the game as PGN", &TerminalGame::print_pgn},
        {"flip", "", "turn the board round; an empty line shows it again", &TerminalGame::flip},
        {"save", "[FILE]", "write the game to a PGN file", &TerminalGame::save},
        {"load", "FILE", "go on with the last game of a PGN file", &TerminalGame::load},
        {"help", "", "show this list", &TerminalGame::help},
        {"quit", "", "leave; the game stays saved", &TerminalGame::quit},
    };
    return all;
}

void TerminalGame::list_moves() {
    app::print("{}\n", joined(legal_san(session_.game().position()), " "));
}

void TerminalGame::undo() {
    const std::size_t plies = is_person(opponent(session_.side_to_move())) ? 1 : 2;
    if (session_.game().moves().size() < plies) throw InputError("there is no move of yours to take back");
    for (std::size_t ply = 0; ply < plies; ++ply) session_.undo();
    board_is_stale_ = true;
}

void TerminalGame::offer_draw() {
    const Color other = opponent(session_.side_to_move());
    session_.offer_draw(session_.side_to_move());
    if (session_.is_over()) return;
    if (is_person(other)) {
        return app::print("{} offers a draw, which stands until {} has moved. To take it, type 'accept'.\n",
                          name_of(opponent(other)), name_of(other));
    }
    seat(other)->answer_offer(session_, other);
    app::print("{} ({}) {} the draw.\n", name_of(other), seat(other)->name(),
               session_.is_over() ? "accepts" : "declines");
}

/// Two people share the keyboard, so the answer need not come from the side to move.
Color TerminalGame::addressee_of_offer() {
    const std::optional<Color> offerer = session_.draw_offered_by();
    return offerer && is_person(opponent(*offerer)) ? opponent(*offerer) : session_.side_to_move();
}

void TerminalGame::accept_draw() {
    session_.accept_draw(addressee_of_offer());
}

void TerminalGame::decline_draw() {
    const Color addressee = addressee_of_offer();
    session_.decline_draw(addressee);
    app::print("{} declines the draw.\n", name_of(addressee));
}

void TerminalGame::claim_draw() {
    session_.claim_draw();
    board_is_stale_ = true;
}

void TerminalGame::resign() {
    session_.resign(session_.side_to_move());
    app::print("{} resigns.\n", name_of(session_.side_to_move()));
}

void TerminalGame::hint() {
    const Decision advice = adviser_.seat(0).think(session_.game());
    app::print("Try {} ({}).\n", write_san(session_.game().position(), advice.move),
               describe_score(advice.progress.score));
}

void TerminalGame::print_fen() {
    app::print("{}\n", write_fen(session_.game().position()));
}

void TerminalGame::print_pgn() {
    app::print("{}", write_pgn(session_.record()));
}

void TerminalGame::flip() {
    is_flipped_ = !is_flipped_;
    board_is_stale_ = true;
}

void TerminalGame::save() {
    app::print("Saved in {}\n", autosave_.write_to(typed_path(argument_), session_.record()));
}

void TerminalGame::load() {
    if (argument_.empty()) throw InputError("which file? Type: load FILE");
    const std::string path = typed_path(argument_);
    host::TextStream stream(path);
    Session loaded(read_game(stream, 0, app::warn));
    if (loaded.is_over()) throw InputError(path + ": that game is over: " + describe_result(loaded));
    autosave_.change_game(loaded.record());
    for (const Color color : {Color::white, Color::black}) {
        if (seat(color)) loaded.set_tag(name_of(color), seat(color)->name());
    }
    session_ = std::move(loaded);
    board_is_stale_ = true;
}

void TerminalGame::help() {
    app::print("Moves are written e4, Nf3, exd5, O-O, e8=Q or e2e4.\n");
    for (const Command& command : commands()) {
        app::print("  {:<12} {}\n", fmt::format("{} {}", command.name, command.argument), command.summary);
    }
}

}  // namespace foray::chess
