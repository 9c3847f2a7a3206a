#include "terminal/board_picture.hpp"

#include "notation/names.hpp"

#include <fmt/format.h>

namespace foray::chess {
namespace {

std::string glyph_of(Piece piece, BoardStyle style) {
    if (piece.type == PieceType::none) return style.colored ? " " : style.unicode ? "·" : ".";
    if (!style.unicode) return {letter_of(piece)};
    // In colour the ink tells the sides apart, and filled shapes are easier to see.
    std::string glyph(figurine_of({style.colored ? Color::black : piece.color, piece.type}));
    // Some terminals would draw this one as an emoji, two cells wide.
    return glyph == "♟" ? glyph + "\uFE0E" : glyph;
}

/// In the palette of 256 colours, dark enough for white pieces and light enough for black ones.
int background_of(const Game& game, Square square) {
    const Position& position = game.position();
    if (square == position.king(position.side_to_move) && position.checkers()) return 167;
    const Move last = game.moves().empty() ? null_move : game.moves().back();
    const bool is_light = light_squares & bit(square);
    if (last != null_move && (square == last.from || square == last.to)) return is_light ? 107 : 64;
    return is_light ? 137 : 94;
}

}  // namespace

std::string draw_board(const Game& game, Color bottom, BoardStyle style) {
    const auto seen = [&](int coordinate) { return bottom == Color::white ? coordinate : 7 - coordinate; };
    const std::string_view gap = style.colored ? " " : "";
    std::string picture;
    for (int row = 7; row >= 0; --row) {
        picture += fmt::format(" {} ", seen(row) + 1);
        for (int column = 0; column < 8; ++column) {
            const Square square = Square::at(seen(column), seen(row));
            const Piece piece = game.position().piece_on(square);
            if (style.colored) {
                picture += fmt::format("\033[48;5;{};38;5;{}m", background_of(game, square),
                                       piece.color == Color::white ? 231 : 16);
            }
            picture += fmt::format(" {}{}", glyph_of(piece, style), gap);
        }
        picture += style.colored ? "\033[0m\n" : "\n";
    }
    picture += "   ";
    for (int column = 0; column < 8; ++column) {
        picture += fmt::format("{} {:c}", column == 0 ? "" : gap, 'a' + seen(column));
    }
    return picture + '\n';
}

}  // namespace foray::chess
