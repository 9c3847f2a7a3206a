#pragma once

#include "lg/mover.hpp"

#include <string>
#include <string_view>
#include <vector>

// Elements and lists of squares as users write them. Faults throw InputError. This is all that the framework
// knows of chess: the words of FEN, which it looks up in the registry like any that the user types.
namespace foray::lg {

inline constexpr std::size_t max_elements = 1000;

/// An element whose square is still a name.
struct Placement {
    Side side;
    std::string piece;
    std::string square;
};

/// `w:king@f6`.
Placement read_element(std::string_view text);

/// The pieces of a FEN's first field, which must fill a board of this size. It need not be legal chess, and a
/// run of empty squares may have several digits.
std::vector<Placement> read_placements(std::string_view fen, int width, int height);

/// Whether the Grammar of Zones lets the piece strike diagonally, and run to its last rank.
bool is_pawn(std::string_view piece);

/// The FEN letter of a piece; X or x for any but the six of chess.
char letter_of(Side side, std::string_view piece);

/// The items of `a1,b2`, of `a1-b2,c3-c4` or of `0,0;1,1`.
std::vector<std::string_view> list_items(std::string_view text);

}  // namespace foray::lg
