#include "api/answer.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"
#include "notation/san.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "play/agent_choice.hpp"
#include "rules/moves.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::web {
namespace {

using chess::Color;
using chess::Position;
using chess::Session;
using Action = PlayChess::Action;
using Notes = std::vector<std::string>;

constexpr std::string_view human = "human";

Color color_of(bool is_white) {
    return is_white ? Color::white : Color::black;
}

host::JsonObject move_json(const Position& position, chess::Move move) {
    std::vector<std::string> targets{name_of(move.to)};
    if (move.kind == chess::MoveKind::castling) {
        // A king that is dropped one square away makes an ordinary move.
        const chess::Square landing = castled_king(move);
        if (std::abs(landing.file() - move.from.file()) > 1)
            targets.insert(targets.begin(), name_of(landing));
    }
    if (move.kind == chess::MoveKind::null) targets.clear();
    return host::JsonObject()
        .add("san", write_san(position, move))
        .add("from", name_of(move.from))
        .add("targets", targets)
        .add("promotion", move.promotion == chess::PieceType::none ? "" : name_of(move.promotion));
}

std::vector<host::JsonObject> plies_json(const chess::Game& game) {
    std::vector<host::JsonObject> plies;
    for (std::size_t ply = 0; ply <= game.moves().size(); ++ply) {
        const Position& position = game.position_before(ply);
        host::JsonObject& json = plies.emplace_back();
        json.add("fen", write_fen(position))
            .add("check", position.checkers() != 0 ? name_of(position.king(position.side_to_move)) : "");
        if (ply > 0) json.add("move", move_json(game.position_before(ply - 1), game.moves()[ply - 1]));
    }
    return plies;
}

std::string game_json(const Session& session, const Notes& notes) {
    const Position& position = session.game().position();
    std::vector<host::JsonObject> legal;
    if (!session.is_over()) {
        for (const chess::Move move : legal_moves(position)) legal.push_back(move_json(position, move));
    }
    const std::optional<Color> offer = session.draw_offered_by();
    return host::to_json(host::JsonObject()
                             .add("pgn", write_pgn(session.record()))
                             .add("offer", offer ? std::optional(lowered(name_of(*offer))) : std::nullopt)
                             .add("turn", lowered(name_of(position.side_to_move)))
                             .add("plies", plies_json(session.game()))
                             .add("legal", legal)
                             .add("can_claim", !session.is_over() && session.game().readiest_claim())
                             .add("result", session.is_over() ? describe_result(session) : "")
                             .add("notes", notes));
}

/// The game of a request, and those who play it.
class Table {
public:
    Table(const host::Registry& registry, const PlayChess& request)
        : registry_(registry), request_(request), session_(first_record()) {
        if (request.is_offer_whites && request.action != Action::start)
            session_.offer_draw(color_of(*request.is_offer_whites));
    }

    std::string act() {
        const Color by = color_of(request_.is_by_white);
        switch (request_.action) {
            case Action::show:
            case Action::start:
                break;
            case Action::move:
                play();
                break;
            case Action::think:
                think();
                break;
            case Action::undo:
                for (int ply = 0; ply < request_.plies; ++ply) session_.undo();
                break;
            case Action::offer:
                offer(by);
                break;
            case Action::accept:
                session_.accept_draw(by);
                break;
            case Action::decline:
                session_.decline_draw(by);
                break;
            case Action::claim:
                session_.claim_draw();
                break;
            case Action::resign:
                session_.resign(by);
                break;
        }
        return game_json(session_, notes_);
    }

private:
    chess::GameRecord first_record() {
        if (request_.action != Action::start && !request_.pgn.empty()) {
            host::TextStream stream("the game", request_.pgn);
            return chess::read_game(stream);
        }
        Position start =
            request_.chess960 ? chess::chess960_start(*request_.chess960) : chess::standard_start();
        if (request_.chess960) notes_.push_back(fmt::format("Chess960 position {}.", *request_.chess960));
        if (request_.fen) {
            chess::FenReading reading =
                chess::read_fen(*request_.fen, {.chess960 = request_.chess960.has_value()});
            start = reading.position;
            notes_ = std::move(reading.warnings);
        }
        return new_record(start, "Casual game");
    }

    const std::string& seat(Color color) const {
        return color == Color::white ? request_.white : request_.black;
    }

    /// Seats can change until the first moves are made. A game that came with names keeps them.
    void name_players() {
        const bool is_young =
            session_.game().moves().size() < 2 && session_.record().tag("Event") == "Casual game";
        for (const Color color : {Color::white, Color::black}) {
            if (is_young) session_.set_tag(name_of(color), seat(color));
        }
    }

    chess::AgentPlayer agent(Color color) const {
        const host::Component& component = registry_.find(chess::Agent::kind, seat(color));
        return chess::AgentChoice(registry_, registry_.name_of(component)).seat(request_.seed);
    }

    void require_running() const {
        if (session_.is_over()) throw InputError("the game is over: " + describe_result(session_));
    }

    void play() {
        require_running();
        name_players();
        session_.play(read_move(session_.game().position(), request_.move));
    }

    void think() {
        require_running();
        name_players();
        chess::AgentPlayer player = agent(session_.side_to_move());
        const auto decision =
            player.take_turn(session_, {.depth = request_.depth, .seconds = request_.seconds});
        if (!decision || decision->progress.depth == 0) return;
        const chess::Progress& progress = decision->progress;
        notes_.push_back(fmt::format("Depth {}, {}, {}", progress.depth, counted(progress.nodes, "node"),
                                     chess::describe_score(progress.score)));
    }

    void offer(Color by) {
        session_.offer_draw(by);
        if (session_.is_over() || seat(opponent(by)) == human) return;
        agent(opponent(by)).answer_offer(session_, opponent(by));
        if (!session_.is_over()) notes_.push_back(seat(opponent(by)) + " declines the draw.");
    }

    const host::Registry& registry_;
    const PlayChess& request_;
    Notes notes_;
    Session session_;
};

}  // namespace

std::string answer(const host::Registry& /*registry*/, const OpenPgn& request) {
    Notes notes;
    host::TextStream stream(upload_name, request.bytes);
    chess::PgnReader reader(stream, [&](const std::string& warning) { notes.push_back(warning); });
    reader.next();
    if (!reader.error().empty()) throw InputError(reader.error());
    const Session session(reader.record());
    Notes first_notes = notes;
    if (reader.next()) first_notes.emplace_back("This is the first of several games.");
    return game_json(session, first_notes);
}

std::string answer(const host::Registry& registry, const PlayChess& request) {
    return Table(registry, request).act();
}

}  // namespace foray::web
