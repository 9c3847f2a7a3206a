#include "lg/placement.hpp"

#include <foray/toolkit/board_size.hpp>

#include <fmt/format.h>

#include <array>

namespace foray::lg {
namespace {

constexpr std::size_t longest_fen = 1000;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view white_letters = "KQRBNPX";
constexpr std::string_view black_letters = "kqrbnpx";
constexpr std::array<std::string_view, 6> chess_pieces{"king", "queen", "rook", "bishop", "knight", "pawn"};

/// Returns the number of squares that the row covers.
std::int64_t read_rank(std::string_view row, int rank, std::vector<Placement>& placements) {
    std::int64_t file = 0;
    while (!row.empty()) {
        const std::size_t length = std::min(row.find_first_not_of(digits), row.size());
        const std::size_t kind = std::min(white_letters.find(row[0]), black_letters.find(row[0]));
        if (length > 0) {
            file += parse_side(row.substr(0, length)).value();
        } else if (kind < chess_pieces.size()) {
            placements.push_back({row[0] == white_letters[kind] ? Side::white : Side::black,
                                  std::string(chess_pieces.at(kind)),
                                  fmt::format("{},{}", file++, rank - 1)});
        } else {
            throw InputError(fmt::format(
                "rank {} of the FEN goes on with {}, which is no chess piece; add others with --element",
                rank, in_quotes(row)));
        }
        row.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return file;
}

}  // namespace

Placement read_element(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::size_t at = text.rfind('@');
    if (at == std::string_view::npos || colon > at)
        throw InputError("write an element as SIDE:PIECE@SQUARE, such as w:king@f6, not " + in_quotes(text));
    const std::string side = lowered(trimmed(text.substr(0, colon)));
    if (side != "w" && side != "b" && side != "white" && side != "black")
        throw InputError("the side of the element " + in_quotes(text) + " must be w or b");
    const std::string_view piece = trimmed(text.substr(colon + 1, at - colon - 1));
    if (piece.empty()) throw InputError("the element " + in_quotes(text) + " names no piece");
    // Only the text of a notation depends on letter case.
    return {side[0] == 'w' ? Side::white : Side::black,
            piece.find_first_of(":/") == std::string_view::npos ? lowered(piece) : std::string(piece),
            std::string(text.substr(at + 1))};
}

std::vector<Placement> read_placements(std::string_view fen, int width, int height) {
    if (fen.size() > longest_fen) throw InputError("the FEN is past the limit of 1,000 bytes");
    const std::vector<std::string_view> fields = split(trimmed(fen), " \t\r\n_\"");
    const std::vector<std::string_view> rows = split(fields.empty() ? "" : fields[0], "/");
    if (std::ssize(rows) != height) {
        throw InputError(fmt::format("the board has {} ranks, and the FEN has {}; --size gives another board",
                                     height, rows.size()));
    }
    if (fields.size() > 1 && lowered(fields[1]) != "w" && lowered(fields[1]) != "b")
        throw InputError("the FEN's side to move must be w or b, not " + in_quotes(fields[1]));
    std::vector<Placement> placements;
    for (int rank = height; rank > 0; --rank) {
        if (const std::int64_t covered = read_rank(rows[height - rank], rank, placements); covered != width) {
            throw InputError(fmt::format(
                "the board has {} files, and rank {} of the FEN has {}; --size gives another board", width,
                rank, covered));
        }
    }
    return placements;
}

bool is_pawn(std::string_view piece) {
    return letter_of(Side::white, piece) == 'P';
}

char letter_of(Side side, std::string_view piece) {
    const auto kind = static_cast<std::size_t>(std::ranges::find(chess_pieces, piece) - chess_pieces.begin());
    return (side == Side::white ? white_letters : black_letters)[kind];
}

std::vector<std::string_view> list_items(std::string_view text) {
    std::vector<std::string_view> items;
    for (const std::string_view part : split(text, ";")) {
        const std::string_view group = trimmed(part);
        if (group.find_first_of("0123456789([") == 0) {
            items.push_back(group);
        } else {
            for (const std::string_view item : split(group, ", \t\r\n")) items.push_back(item);
        }
    }
    return items;
}

}  // namespace foray::lg
