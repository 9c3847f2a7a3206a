#include "lg/play.hpp"

#include <fmt/format.h>

namespace foray::lg {
namespace {

std::vector<Square> read_squares(const Battlefield& field, std::string_view text, const std::string& role) {
    std::vector<Square> squares;
    for (const std::string_view name : split(text, "->")) squares.push_back(field.square_called(name, role));
    return squares;
}

void require_step(const Battlefield& field, const Element& element, Square to, bool strikes,
                  const std::string& role) {
    const Mover& mover = *element.mover;
    const Square from = element.square;
    if (strikes ? mover.can_strike(from, to) : mover.can_move(from, to)) return;
    std::string reason;
    if (field.blocked().contains(to)) {
        reason = ", which is blocked";
    } else if (mover.is_pawn() && strikes) {
        reason = "; an element stands there, and a pawn takes only diagonally ahead";
    } else if (mover.is_pawn()) {
        reason = "; a pawn steps one square ahead, and diagonally only onto an element";
    }
    throw InputError(fmt::format("{}: the {} {} cannot move from {} to {}{}", role,
                                 element.side == Side::white ? "white" : "black", element.piece,
                                 field.name(from), field.name(to), reason));
}

}  // namespace

Zone read_main(const Battlefield& field, std::string_view text) {
    const std::string role = "the main trajectory " + in_quotes(text);
    const std::vector<Square> squares = read_squares(field, text, role);
    if (squares.size() < 2) throw InputError(role + " needs at least two squares, as in a1-b2");
    const std::optional<std::size_t> attacker = field.element_on(squares[0]);
    if (!attacker) throw InputError(fmt::format("{}: no element stands on {}", role, field.name(squares[0])));

    Element element = field.elements()[*attacker];
    for (std::size_t step = 1; step < squares.size(); ++step) {
        const Square to = squares[step];
        // A pawn's run to its last rank is no attack, whoever stands there now.
        const bool is_run = to.x == element.square.x && to.y == element.mover->last_row();
        require_step(field, element, to, step + 1 == squares.size() && field.element_on(to) && !is_run, role);
        element.square = to;
    }
    return bare_zone(*attacker, squares);
}

Play::Play(const Battlefield& field, const std::vector<std::string>& texts) {
    std::vector<Element> elements = field.elements();
    std::map<Square, std::size_t> standing;
    for (std::size_t index = 0; index < elements.size(); ++index) standing[elements[index].square] = index;

    for (const std::string& list : texts) {
        for (const std::string_view text : list_items(list)) {
            const std::string role = fmt::format("move {}, {}", moves.size() + 1, in_quotes(text));
            const std::vector<Square> squares = read_squares(field, text, role);
            if (squares.size() != 2) throw InputError(role + ": write a move as two squares, such as a1-b2");
            const auto mover = standing.find(squares[0]);
            if (mover == standing.end())
                throw InputError(role + ": no element stands on " + field.name(squares[0]));
            ElementMove move{mover->second, squares[0], squares[1], std::nullopt};
            if (standing.contains(move.to)) move.taken = standing[move.to];
            Element& element = elements[move.element];
            require_step(field, element, move.to, move.taken.has_value(), role);
            if (move.taken && elements[*move.taken].side == element.side) {
                throw InputError(
                    fmt::format("{}: two elements would stand on the same square, as {} is of the same side",
                                role, field.name(elements[*move.taken])));
            }
            standing.erase(mover);
            standing[move.to] = move.element;
            element.square = move.to;
            moves.push_back(move);
        }
    }
    for (const auto& [square, index] : standing) remaining.push_back(elements[index]);
}

}  // namespace foray::lg
