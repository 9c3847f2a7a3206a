#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "rules/moves.hpp"
#include "rules/start_position.hpp"

#include <foray/notes.hpp>
#include <foray/plugin.hpp>
#include <foray/samples.hpp>

namespace foray::chess {
namespace {

/// A position without its move counters: Black's squares, three bits of piece type for each square, and a
/// word for the rest, whose three parts lie on different ranks.
using PackedPosition = std::array<Word, 5>;
constexpr Bitboard black_to_move = bit(Square::at(0, 3));

PackedPosition packed(const Position& position) {
    const auto& [pawns, knights, bishops, rooks, queens, kings] = position.by_type;
    return {position.pieces(Color::black), pawns | bishops | queens, knights | bishops | kings,
            rooks | queens | kings,
            position.castling_rooks | position.en_passant |
                (position.side_to_move == Color::black ? black_to_move : 0)};
}

/// Both sides work together towards the quickest mate. Every ply costs 1.
class Helpmate final : public Problem {
public:
    Helpmate(const Position& start, std::optional<Color> mated)
        : start_(packed(start)), chess960_(start.chess960), mated_(mated) {}

    State start() const override { return start_; }

    bool is_goal(State state) const override {
        const Position position = unpacked(state);
        return (!mated_ || mated_ == position.side_to_move) && is_checkmate(position);
    }

    void successors(State state, Successors& out) const override {
        const Position position = unpacked(state);
        if (position.has_insufficient_material()) return;
        for (const Move move : legal_moves(position)) out.add(packed(position.after(move)), 1);
    }

    std::string state_name(State state) const override {
        const std::string fen = write_fen(unpacked(state));
        return fen.substr(0, fen.size() - std::string_view(" 0 1").size());
    }

    std::string action_name(State from, State to) const override {
        const Position position = unpacked(from);
        for (const Move move : legal_moves(position)) {
            if (same_state(packed(position.after(move)), to)) return write_san(position, move);
        }
        return state_name(to);
    }

    CostRange cost_range() const override { return {1, 1}; }

private:
    Position unpacked(State state) const {
        const Bitboard ones = state[1];
        const Bitboard twos = state[2];
        const Bitboard fours = state[3];
        return {.by_color = {(ones | twos | fours) ^ state[0], state[0]},
                .by_type = {ones & ~twos & ~fours, twos & ~ones & ~fours, ones & twos, fours & ~ones & ~twos,
                            ones & fours, twos & fours},
                .castling_rooks = state[4] & back_ranks,
                .en_passant = state[4] & ~back_ranks & ~black_to_move,
                .side_to_move = state[4] & black_to_move ? Color::black : Color::white,
                .chess960 = chess960_};
    }

    PackedPosition start_;
    bool chess960_;
    std::optional<Color> mated_;
};

class ChessWorld final : public SampledWorld {
    /// A few random plies away from an ending with a mate close at hand.
    Sample sample(Dice& dice) const override {
        constexpr std::array endings{"k7/8/1K6/8/8/8/8/7R w - -", "k7/2P5/1K6/8/8/8/8/8 w - -",
                                     "7r/8/8/8/8/1k6/P7/K7 b - -", "3k4/1p6/3K4/P7/8/8/8/7R b - -"};
        Position position = read_fen(endings[dice.between(0, endings.size() - 1)]).position;
        for (int plies = dice.between(0, 2); plies > 0 && has_legal_move(position); --plies) {
            const std::vector<Move> moves = legal_moves(position);
            position.play(moves[dice.between(0, static_cast<int>(moves.size()) - 1)]);
        }
        return {{{"fen", write_fen(position)}}};
    }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        if (request.text() != nullptr)
            throw InputError("the chess world reads no file; give a position with --set fen=FEN");
        const Options& options = request.options();
        const FenReading reading = options.has("fen")
                                       ? read_fen(options.text("fen"), {.chess960 = options.flag("chess960")})
                                       : FenReading{standard_start(), {}};
        for (const std::string& warning : reading.warnings) add_note(request, warning);
        std::optional<Color> mated;
        if (options.text("mated") != "either")
            mated = options.text("mated") == "white" ? Color::white : Color::black;
        return one_problem(std::make_shared<Helpmate>(reading.position, mated));
    }
};

}  // namespace
}  // namespace foray::chess

FORAY_PLUGIN(registrar) {
    using foray::OptionType;
    registrar.add<foray::chess::ChessWorld>({
        .name = "chess",
        .summary = "The shortest mate that both sides of a game of chess can reach together",
        .options = {{.name = "goal",
                     .type = OptionType::choice,
                     .fallback = "helpmate",
                     .summary = "What to search for",
                     .choices = {"helpmate"}},
                    {.name = "fen", .summary = "The position to start from, if not the usual one"},
                    {.name = "chess960",
                     .type = OptionType::flag,
                     .fallback = "false",
                     .summary = "Read the castling rights as in Chess960"},
                    {.name = "mated",
                     .type = OptionType::choice,
                     .fallback = "either",
                     .summary = "The side to be mated",
                     .choices = {"either", "white", "black"}}},
    });
}
