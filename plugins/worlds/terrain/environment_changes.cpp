#include "environment.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace foray::terrain {

bool Environment::try_set_cost(Square square, double cost) {
    const std::uint32_t index = board_.index(square);
    if (!costs_) {
        if (cost != 0 && cost != 1) return false;
        set_cell(square, cost == 0 ? cell::wall : cell::land);
        return true;
    }
    const Cost least_weight = costs_->least_weight();
    if (!costs_->try_change(index, board_.is_open(square) ? costs_->cost_of(square) : 0, cost)) return false;
    set_cell(square, cost == 0 ? cell::wall : cell::land);
    settle_strides();
    if (costs_->least_weight() != least_weight) history_.forget_all();
    return true;
}

void Environment::set_cell(Square square, std::uint8_t kind) {
    history_.add(square);
    const std::uint32_t index = board_.index(square);
    if (std::exchange(layout_.cells[index], kind) == kind) return;
    if (has_water()) water_cells_[index] = 1;
    if (without_costs_) without_costs_->set_cell(square, kind);
    if (is_tabled_) forget_moves_near(square);
}

void Environment::forget_moves_near(Square square) {
    if (!has_octile_rule_ && piece_->as<detail::LocalRule>() == nullptr) {
        if (has_asked_piece_.exchange(false)) std::ranges::fill(legal_strides_, 0);
        return;
    }
    Offset reach;
    for (const auto [offset, cost] : strides_)
        reach = {std::max(reach.dx, std::abs(offset.dx)), std::max(reach.dy, std::abs(offset.dy))};
    const int left = std::max(square.x - reach.dx, 0);
    const int columns = std::min(square.x + reach.dx + 1, layout_.width) - left;
    for (int y = std::max(square.y - reach.dy, 0); y <= std::min(square.y + reach.dy, layout_.height - 1);
         ++y)
        std::fill_n(&legal_strides_[board_.index({left, y})], columns, 0);
}

}  // namespace foray::terrain
