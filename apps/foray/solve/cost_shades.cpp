#include "solve/cost_shades.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {

std::string short_cost(double cost) {
    return cost >= 100 && cost < 1e9 ? fmt::format("{:.0f}", cost) : fmt::format("{:.3g}", cost);
}

CostShades::CostShades(const Board& board, const CellCosts& costs, std::size_t most_shades) {
    constexpr std::size_t most_sampled = 1U << 20U;
    const std::size_t stride = (board.square_count() / most_sampled) | 1U;
    std::vector<double> seen{costs.least(), costs.greatest()};
    for (std::size_t index = 0; index < board.square_count(); index += stride) {
        const Square square = board.square(static_cast<std::uint32_t>(index));
        if (board.is_open(square)) seen.push_back(costs.cost_of(square));
    }
    std::ranges::sort(seen);
    seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
    const std::size_t count = std::min(most_shades, seen.size());
    for (std::size_t shade = 0; shade < count; ++shade)
        ranges_.push_back({seen[shade * seen.size() / count], seen[(shade + 1) * seen.size() / count - 1]});
}

std::size_t CostShades::shade(double cost) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(ranges_, cost, {}, &Range::greatest) -
                                    ranges_.begin());
}

std::string CostShades::label(std::size_t shade) const {
    const auto [least, greatest] = ranges_[shade];
    return short_cost(least) + (greatest > least ? "–" + short_cost(greatest) : "");
}

}  // namespace foray::app
