#include "rules.hpp"
#include "samples.hpp"
#include "worlds.hpp"

#include <utility>

namespace foray::terrain {
namespace {

Layout empty_board(const std::string& size) {
    const auto [width, height] = parse_board_size(size);
    return {width, height, Notation::chess,
            std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height, cell::land)};
}

class BoardWorld final : public SampledWorld {
public:
    Sample sample(Dice& dice) const override { return board_sample(dice); }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        const Options& options = request.options();
        if (request.text() != nullptr) throw InputError("a board is given by flags and reads no file");
        if (!options.has("piece")) throw InputError("a board needs a piece, as in --piece knight");
        Layout layout = empty_board(options.text("size"));
        for (const std::string& names : options.list("blocked")) {
            for (const Square square : layout.parse_list(names, "the blocked square")) {
                layout.cells[layout.board().index(square)] = cell::wall;
            }
        }
        return route_between_ends(request, {std::move(layout)});
    }
};

}  // namespace

void add_board_world(Registrar& registrar) {
    std::vector<Option> options = terrain_options("", true);
    options.push_back({.name = "size", .fallback = "8", .summary = "N, or WxH"});
    options.push_back(
        {.name = "blocked", .type = OptionType::list, .summary = "squares, as in a2,b3 or '0,1;1,2'"});
    registrar.add<BoardWorld>(
        {.name = "board", .summary = "A piece on a chessboard of any size", .options = options});
}

}  // namespace foray::terrain
