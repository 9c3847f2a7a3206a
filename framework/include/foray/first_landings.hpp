#pragma once

#include <foray/piece.hpp>

#include <string_view>
#include <vector>

namespace foray {

/// Capability of a Piece with long moves. With it, finding that a square cannot be reached takes time in
/// proportion to the board, and not to the board times its side. The pieces of `add_piece` offer it.
class FirstLandings {
public:
    static constexpr std::string_view id = "foray.first-landings/1";

    /// Adds a few of the moves from an open square, such that a series of them can replace any move: for a
    /// rider, the nearest landing in each direction. Their costs do not matter.
    virtual void first_landings(const Board& board, Square from, std::vector<Move>& out) const = 0;

protected:
    ~FirstLandings() = default;
};

}  // namespace foray
