#include "atoms.hpp"
#include "notation.hpp"

#include <foray/samples.hpp>

using namespace foray;

namespace {

class Betza final : public PieceNotation, public Samples {
public:
    const void* capability(std::string_view wanted) const override { return offer<Samples>(this, wanted); }

    Sample sample(Dice& dice) const override {
        const auto pick = [&](std::string_view choices) {
            const std::vector<std::string_view> each = split(choices);
            return each[dice.between(0, static_cast<int>(each.size()) - 1)];
        };
        std::string text;
        do {
            if (dice.between(0, 1) == 1) text += pick("f b l r v s fl br");
            text += pick(
                "W F D N A H C Z G K R B Q NN R2 DD nN nD nA nH nNN pR pB pNN gQ gR3 gDD "
                "(4,1) [F?R] [W-B] [D?sR2] [W-F-F]");
        } while (dice.between(0, 2) == 2 && text.size() < 20);
        return {.text = text};
    }

    std::unique_ptr<Piece> parse(std::string_view text) const override {
        return betza::make_piece(betza::parse_notation(text));
    }
};

class Leaper final : public PieceNotation, public Samples {
public:
    const void* capability(std::string_view wanted) const override { return offer<Samples>(this, wanted); }

    Sample sample(Dice& dice) const override {
        const std::string far = std::to_string(dice.between(1, 5));
        return {.text = far + ',' + std::to_string(dice.between(0, 5))};
    }

    std::unique_ptr<Piece> parse(std::string_view text) const override {
        return std::make_unique<detail::PlainStepPiece>(betza::numbered_atom(text).steps(1));
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add<Betza>({"betza", "A piece in Betza notation, as in --piece betza:NN"});
    registrar.add<Leaper>({"leaper", "A jump by its two numbers, as in --piece leaper:4,1"});

    const auto add_fairy = [&](const std::string& name, const std::string& moves,
                               const std::string& summary) {
        registrar.add({name, summary + " (" + moves + ')'}, Betza().parse(moves));
    };
    add_fairy("wazir", "W", "One square straight");
    add_fairy("ferz", "F", "One square diagonally");
    add_fairy("camel", "C", "A jump of three squares one way and one across");
    add_fairy("zebra", "Z", "A jump of three squares one way and two across");
    add_fairy("nightrider", "NN", "Any number of knight's jumps in one direction");
    add_fairy("amazon", "QN", "A queen and a knight in one");
    add_fairy("archbishop", "BN", "A bishop and a knight in one");
    add_fairy("chancellor", "RN", "A rook and a knight in one");
    add_fairy("horse", "nN", "A knight that a blocked square straight beside it can stop");
    add_fairy("grasshopper", "gQ", "Along a queen's lines, to right behind the first blocked square");
    add_fairy("giraffe", "(4,1)", "A jump of four squares one way and one across");
}
