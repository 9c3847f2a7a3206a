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
constexpr const char* own_event = "Casual game";
constexpr const char* continued_tag = "ContinuedFrom";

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

/// The FEN with the rooks' files for castling rights, where `KQkq` would be misread as standard chess.
std::optional<std::string> shredder_fen(const Position& position) {
    if (!position.chess960) return std::nullopt;
    const std::string fen = write_fen(position);
    if (chess::read_fen(fen, {.allow_unreachable = true}).position.castling_rooks == position.castling_rooks)
        return std::nullopt;
    std::string rights;
    for (const Color color : {Color::white, Color::black}) {
        for (int file = 7; file >= 0; --file) {
            if (position.castling_rooks & chess::bit(chess::Square::at(file, chess::home_rank(color))))
                rights += static_cast<char>((color == Color::white ? 'A' : 'a') + file);
        }
    }
    std::vector<std::string_view> fields = split(fen, " ");
    fields[2] = rights;
    return joined(fields, " ");
}

std::vector<host::JsonObject> plies_json(const chess::Game& game) {
    std::vector<host::JsonObject> plies;
    for (std::size_t ply = 0; ply <= game.moves().size(); ++ply) {
        const Position& position = game.position_before(ply);
        host::JsonObject& json = plies.emplace_back();
        json.add("fen", write_fen(position))
            .add("check", position.checkers() != 0 ? name_of(position.king(position.side_to_move)) : "");
        if (const auto fen = shredder_fen(position)) json.add("shredder_fen", *fen);
        if (ply > 0) json.add("move", move_json(game.position_before(ply - 1), game.moves()[ply - 1]));
    }
    return plies;
}

/// Empty where the record does not know it.
std::string known_tag(const chess::GameRecord& record, std::string_view name) {
    std::string_view value = record.tag(name);
    while (value.ends_with(".??")) value.remove_suffix(3);  // a date may be known in part
    return value.find_first_not_of("?.- ") == std::string_view::npos ? "" : std::string(value);
}

host::JsonObject tags_json(const chess::GameRecord& record) {
    host::JsonObject tags;
    for (const char* name : {"White", "Black", "Event", "Date", continued_tag})
        tags.add(name, known_tag(record, name));
    return tags;
}

/// Such as `Réti - Capablanca, New York, 1924.03.22, after 20 plies`.
std::string origin_of(const chess::GameRecord& record) {
    std::vector<std::string> parts{fmt::format("{} - {}", record.tag("White"), record.tag("Black"))};
    for (const char* name : {"Event", "Date"}) {
        if (std::string value = known_tag(record, name); !value.empty()) parts.push_back(std::move(value));
    }
    const std::size_t plies = record.game.moves().size();
    parts.push_back(fmt::format("after {} {}", plies, plies == 1 ? "ply" : "plies"));
    const std::string earlier = known_tag(record, continued_tag);
    return joined(parts, ", ") + (earlier.empty() ? "" : "; " + earlier);
}

/// Such as `+0.35 for Black` or `White mates in 3`.
std::string score_for(Color color, int score) {
    const std::optional<int> moves = chess::moves_to_mate(score);
    if (!moves) return fmt::format("{} for {}", chess::describe_score(score), name_of(color));
    return fmt::format("{} mates in {}", name_of(*moves > 0 ? color : opponent(color)), std::abs(*moves));
}

std::string game_json(const Session& session, const Notes& notes) {
    const Position& position = session.game().position();
    std::vector<host::JsonObject> legal;
    if (!session.is_over()) {
        for (const chess::Move move : legal_moves(position)) legal.push_back(move_json(position, move));
    }
    const std::optional<Color> offer = session.draw_offered_by();
    return host::to_json(
        host::JsonObject()
            .add("pgn", write_pgn(session.record()))
            .add("offer", offer ? std::optional(lowered(name_of(*offer))) : std::nullopt)
            .add("turn", lowered(name_of(position.side_to_move)))
            .add("plies", plies_json(session.game()))
            .add("legal", legal)
            .add("can_claim", !session.is_over() && session.game().readiest_claim())
            .add("result", session.is_over() ? describe_result(session) : "")
            .add("can_resume", session.is_over() && result_by_rule(session.game()) == chess::Result::unknown)
            .add("tags", tags_json(session.record()))
            .add("notes", notes));
}

/// The game of a request, and those who play it.
class Table {
public:
    Table(const host::Registry& registry, const PlayChess& request)
        : registry_(registry), request_(request), session_(first_record()) {
        if (request.action == Action::start) return;
        if (request.ply) {
            cut_to(static_cast<std::size_t>(*request.ply));
        } else if (request.is_offer_whites) {
            session_.offer_draw(color_of(*request.is_offer_whites));
        }
    }

    std::string act() {
        const Color by = color_of(request_.is_by_white);
        if (request_.action != Action::show && request_.action != Action::undo) take_over();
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
            const bool is_chess960 = request_.chess960 || chess::starts_chess960(*request_.fen);
            chess::FenReading reading = chess::read_fen(*request_.fen, {.chess960 = is_chess960});
            start = reading.position;
            notes_ = std::move(reading.warnings);
            if (start.chess960) notes_.emplace_back("Read as Chess960.");
        }
        return new_record(start, own_event);
    }

    void cut_to(std::size_t plies) {
        chess::GameRecord record = session_.record();
        if (plies > record.game.moves().size()) throw InputError("'ply' lies past the end of the game");
        while (record.game.moves().size() > plies) record.game.undo();
        record.seconds.resize(plies);
        record.result = chess::Result::unknown;
        std::erase_if(record.tags, [](const chess::Tag& tag) { return lowered(tag.name) == "termination"; });
        session_ = Session(std::move(record));
    }

    const std::string& seat(Color color) const {
        return color == Color::white ? request_.white : request_.black;
    }

    /// Seats can change until the first moves are made.
    void name_players() {
        if (session_.game().moves().size() >= 2 || session_.record().tag("Event") != own_event) return;
        for (const Color color : {Color::white, Color::black}) session_.set_tag(name_of(color), seat(color));
    }

    /// A game that others began goes on as a new one, which says where it came from, and keeps none of their
    /// names, ratings, event or date.
    void take_over() {
        const chess::GameRecord& old = session_.record();
        const bool is_named = !known_tag(old, "White").empty() || !known_tag(old, "Black").empty();
        const bool is_theirs = old.tag("White") == request_.white && old.tag("Black") == request_.black;
        const bool is_blank = old.game.moves().empty() && old.tag("Event") == own_event;
        if (!is_named || is_theirs || session_.is_over()) return;
        chess::GameRecord record = old;
        if (!is_blank) {
            record.tags = new_record(old.game.start(), own_event).tags;
            record.set_tag(continued_tag, origin_of(old));
        }
        for (const Color color : {Color::white, Color::black}) record.set_tag(name_of(color), seat(color));
        const std::optional<Color> offer = session_.draw_offered_by();
        session_ = Session(std::move(record));
        if (offer) session_.offer_draw(*offer);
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
        const Color own = session_.side_to_move();
        chess::AgentPlayer player = agent(own);
        const auto decision =
            player.take_turn(session_, {.depth = request_.depth, .seconds = request_.seconds});
        if (!decision || decision->progress.depth == 0) return;
        const chess::Progress& progress = decision->progress;
        notes_.push_back(fmt::format("Depth {}, {}, {}", progress.depth, counted(progress.nodes, "node"),
                                     score_for(own, progress.score)));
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
