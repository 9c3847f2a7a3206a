#include "board_picture.hpp"
#include "common/output.hpp"

#include "common/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace foray::app {

void print_board(const Terrain& terrain, const Plan& plan) {
    const Board& board = terrain.board();
    std::map<std::uint32_t, std::size_t> steps;
    for (std::size_t step = 0; step < plan.size(); ++step)
        steps.try_emplace(board.index(terrain.position(plan[step])), step);
    // A file's letters may reach under the opening bracket, and a blank must remain between them.
    const std::size_t width =
        std::max(std::to_string(plan.size() - 1).size(), column_label(terrain, board.width() - 1).size() - 1);
    const std::string empty = '[' + std::string(width, ' ') + ']';
    const std::string illegal = '[' + std::string(width, '#') + ']';

    auto next = steps.begin();
    for (int y = 0; y < board.height(); ++y) {
        std::string row;
        for (int x = 0; x < board.width(); ++x) {
            if (next != steps.end() && next->first == board.index({x, y})) {
                row += fmt::format("[{:>{}}]", (next++)->second, width);
            } else {
                row += board.is_open({x, y}) ? empty : illegal;
            }
        }
        print("{} {}\n", row, row_label(terrain, y));
    }
    for (int x = 0; x < board.width(); ++x)
        print("{:>{}}{}", column_label(terrain, x), width + 1, x + 1 < board.width() ? ' ' : '\n');
}

}  // namespace foray::app
