#include "map_source.hpp"

#include "rules.hpp"
#include "spread.hpp"

#include <algorithm>

namespace foray::terrain {
namespace {

/// Precision is chosen as if for so many crossings of the map, which leaves its costs room to grow.
constexpr std::size_t room_to_grow = 4;

double rounding_in(const Environment& environment) {
    return environment.costs() != nullptr ? environment.costs()->rounding() : 0;
}

/// Changes its environment in place. Only a cost that the environment's precision cannot hold makes a new
/// one.
class EditableMap final : public detail::ChangingMap {
public:
    EditableMap(const WorldRequest& request, Layout layout)
        : costs_(layout.costs), environment_(make_environment(request, std::move(layout), room_to_grow)) {
        const std::vector<std::uint8_t>& cells = environment_->layout().cells;
        for (std::size_t index = 0; index < costs_.size(); ++index) {
            if (cells[index] == cell::wall) costs_[index] = 1;
        }
        uneven_cells_ = costs_.size() - static_cast<std::size_t>(std::ranges::count(costs_, 1));
        if (uneven_cells_ == 0) costs_ = std::vector<double>();
    }

    const Board& seen_from(Square square) const override { return environment_->seen_from(square); }

    bool is_water(Square square) const override {
        return environment_->layout().cells[environment_->board().index(square)] == cell::water;
    }

    double cost_of(Square square) const override {
        const Board& board = environment_->board();
        if (!board.is_open(square)) return 0;
        return costs_.empty() ? 1 : costs_[board.index(square)];
    }

    std::unique_ptr<Problem> pose(Square start, Square goal) const override {
        return make_problem(current(), start, {goal}, Visiting::by_landing);
    }

    detail::Spread spread(std::span<const Square> roots, detail::Spread::Direction direction,
                          const std::function<void()>& poll) const override {
        return terrain::spread(*current(), roots, direction, poll);
    }

    void set_cost(Square square, double cost) override {
        const std::uint32_t index = environment_->board().index(square);
        if (cost == cost_of(square) && !is_water(square)) return;
        if (!environment_->try_set_cost(square, cost)) rebuild_with(index, cost);

        const double kept = cost == 0 ? 1 : cost;
        if (costs_.empty() && kept == 1) return;
        costs_.resize(environment_->board().square_count(), 1);
        uneven_cells_ -= costs_[index] != 1 ? 1 : 0;
        uneven_cells_ += kept != 1 ? 1 : 0;
        costs_[index] = kept;
    }

private:
    /// The searchers for plain maps fit again when the last dear cell has gone.
    std::shared_ptr<const Environment> current() const {
        const bool is_plain_again =
            uneven_cells_ == 0 && environment_->costs() != nullptr && !environment_->has_dear_moves();
        return is_plain_again ? environment_->without_costs() : environment_;
    }

    void rebuild_with(std::uint32_t index, double cost) {
        Layout layout = environment_->layout();
        layout.costs = costs_;
        layout.costs.resize(layout.cells.size(), 1);
        layout.cells[index] = cell::land;
        layout.costs[index] = cost;
        std::shared_ptr<Environment> rebuilt = environment_->with_layout(std::move(layout));
        // Loading tells of rounding in a note, which a change cannot.
        constexpr double harmless = 1e-6;
        if (rounding_in(*rebuilt) > std::max(harmless, 10 * rounding_in(*environment_))) {
            throw InputError(
                "this cost is so far from the others that every move's cost would have to be rounded by over "
                "1 part in 10^6; for a wall give 0");
        }
        environment_ = std::move(rebuilt);
    }

    std::vector<double> costs_;  ///< As they were given, and 1 for a wall; empty while all have been 1.
    std::shared_ptr<Environment> environment_;
    std::size_t uneven_cells_ = 0;  ///< Those of `costs_` that are not 1.
};

}  // namespace

std::unique_ptr<detail::ChangingMap> make_changing_map(const WorldRequest& request, Layout layout) {
    for (const char* option : {"from", "to", "visit", "battery"}) {
        if (request.options().has(option))
            throw InputError("the option " + in_quotes(option) + " belongs to a problem, not to a map");
    }
    return std::make_unique<EditableMap>(request, std::move(layout));
}

}  // namespace foray::terrain
