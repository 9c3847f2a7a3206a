#include "checking/checks.hpp"

#include <foray/geometry.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <set>
#include <tuple>

namespace foray::checking {
namespace {

constexpr std::string_view lands_on_open_squares = "lands on open squares";
constexpr std::string_view keeps_to_strides = "moves are declared strides";
constexpr std::string_view reversed_moves_match = "reversed moves match";
constexpr std::string_view same_moves_twice = "same moves twice";

/// From, to and cost.
using Hop = std::tuple<Square, Square, Cost>;

class PieceExamination {
public:
    PieceExamination(Trial& trial, const Geometry& geometry)
        : trial_(trial), geometry_(geometry), board_(geometry.board()), piece_(geometry.piece()) {
        for (const auto [offset, cost] : piece_.strides(board_.width(), board_.height()))
            strides_.emplace(offset, cost);
    }

    void run() {
        std::vector<Square> open;
        for (std::uint32_t index = 0; index < board_.square_count(); ++index) {
            if (board_.is_open(board_.square(index))) open.push_back(board_.square(index));
        }
        for (const Square square : open) {
            const std::vector<Hop> hops = hops_from(square);
            for (const Hop& hop : hops) check_move(hop);
            if (hops != hops_from(square))
                fail(same_moves_twice, square,
                     "asked twice for its moves from " + name(square) + ", it differs");
        }
        check_reversal(open);
    }

private:
    std::string name(Square square) const {
        return board_.contains(square) ? geometry_.square_name(square) : "a square off the board";
    }
    std::string words(const Hop& hop) const {
        const auto [from, to, cost] = hop;
        return fmt::format(
            "from {} to {}{}", name(from), name(to),
            cost == step_cost ? "" : fmt::format(" at cost {:g}", static_cast<double>(cost) / step_cost));
    }

    void fail(std::string_view property, Square square, std::string fault) {
        const Offset away = square - geometry_.start_square();
        trial_.failed(property, true, std::move(fault), std::abs(away.dx) + std::abs(away.dy));
    }

    std::vector<Hop> hops_from(Square from) const {
        std::vector<Move> moves;
        piece_.moves(board_, from, moves);
        std::vector<Hop> hops;
        hops.reserve(moves.size());
        for (const auto [to, cost] : moves) hops.emplace_back(from, to, cost);
        return hops;
    }

    void check_move(const Hop& hop) {
        const auto [from, to, cost] = hop;
        for (const auto property : {lands_on_open_squares, keeps_to_strides, same_moves_twice})
            trial_.tested(property);
        if (!board_.is_open(to) || to == from) {
            const char* why = to == from            ? ", where it stands"
                              : board_.contains(to) ? ", which is blocked"
                                                    : "";
            return fail(lands_on_open_squares, from, "it moves " + words(hop) + why);
        }
        forward_.insert(hop);
        if (strides_.contains({to - from, cost})) return;
        fail(keeps_to_strides, from,
             "it moves " + words(hop) + ", which is not among its strides; heuristics rely on those");
    }

    void check_reversal(const std::vector<Square>& open) {
        if (piece_.is_reversible()) {
            for (const auto& [from, to, cost] : forward_) {
                trial_.tested(reversed_moves_match);
                if (forward_.contains({to, from, cost})) continue;
                fail(reversed_moves_match, from,
                     "it says it is reversible, but moves " + words({from, to, cost}) + " and not back");
            }
        }
        std::set<Hop> backward;
        for (const Square target : open) {
            std::vector<Move> origins;
            if (!piece_.moves_into(board_, target, origins)) return;
            for (const auto [origin, cost] : origins) backward.emplace(origin, target, cost);
        }
        for (const Hop& hop : forward_) {
            trial_.tested(reversed_moves_match);
            if (!backward.erase(hop))
                fail(reversed_moves_match, std::get<0>(hop), "moves_into leaves out the move " + words(hop));
        }
        for (const Hop& hop : backward)
            fail(reversed_moves_match, std::get<1>(hop), "moves_into invents a move " + words(hop));
    }

    Trial& trial_;
    const Geometry& geometry_;
    const Board& board_;
    const Piece& piece_;
    std::set<std::pair<Offset, Cost>> strides_;
    std::set<Hop> forward_;
};

void check_piece(Trial& trial) {
    const auto geometry = geometry_of(trial.problem());
    if (geometry != nullptr && geometry->board().square_count() <= trial.most_states())
        PieceExamination(trial, *geometry).run();
}

}  // namespace

Check piece_check() {
    return {{lands_on_open_squares, keeps_to_strides, reversed_moves_match, same_moves_twice}, check_piece};
}

}  // namespace foray::checking
