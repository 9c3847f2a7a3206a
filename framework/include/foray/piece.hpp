#pragma once

#include <foray/board.hpp>
#include <foray/plugin.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace foray {

struct Move {
    Square to;
    /// From 1 to `1'000'000 * step_cost`. A piece with a move dearer than `64 * step_cost` poses only
    /// `general_terrain`.
    Cost cost = step_cost;
};

/// A displacement that a piece can make somewhere, with its cost.
struct Stride {
    Offset offset;
    Cost cost = step_cost;
};

/// A rule of movement. Most pieces are a few steps and rides: see toolkit/step_piece.hpp.
class Piece : public Interface {
public:
    static constexpr std::string_view kind = "piece";

    /// Adds the moves from an open square. Each lands on another open square, and is one of the `strides`.
    virtual void moves(const Board& board, Square from, std::vector<Move>& out) const = 0;

    /// Every displacement that `moves` could make on a board of this size, whatever is blocked, each once.
    /// Heuristics stay admissible by this declaration, so list too many rather than too few.
    virtual std::vector<Stride> strides(int width, int height) const = 0;

    /// True if every move can be taken back at the same cost, on any board.
    virtual bool is_reversible() const { return false; }

    /// Adds the moves that land on an open square, each with its origin as `to`, and returns true. A piece
    /// that leaves this out has them worked out from `moves`, more slowly.
    virtual bool moves_into(const Board& board, Square target, std::vector<Move>& out) const {
        if (is_reversible()) moves(board, target, out);
        return is_reversible();
    }

    /// The action's name in a plan; empty to name it by the landing square.
    virtual std::string move_name(Offset /*offset*/) const { return {}; }
};

/// A language for pieces: `--piece NAME:TEXT` hands TEXT to the notation called NAME.
class PieceNotation : public Interface {
public:
    static constexpr std::string_view kind = "piece-notation";

    /// Throws InputError for text that defines no piece.
    virtual std::unique_ptr<Piece> parse(std::string_view text) const = 0;
};

}  // namespace foray
