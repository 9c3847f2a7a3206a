#pragma once

#include <foray/context.hpp>
#include <foray/detail/bands.hpp>
#include <foray/terrain.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace foray {

/// A piece's true distances from one square, or to it, goals aside. They are worked out a band at a time,
/// no further than asked, and count as no expansions. Squares are given by their `Board::index`.
class SquareDistances {
public:
    enum class Direction { outward, inward };
    /// With `moves`, every move counts as `step_cost`, whatever it costs.
    enum class Measure { cost, moves };

    /// The context and the terrain, which may be any `general_terrain`, must outlive this.
    SquareDistances(Context& context, const Terrain& terrain, Direction direction,
                    Measure measure = Measure::cost)
        : context_(&context),
          terrain_(&terrain),
          walker_(terrain.posed(terrain.start_square(), {})),
          reverse_(walker_->as<Predecessors>()),
          direction_(direction),
          measure_(measure),
          pages_(terrain.board().square_count() / page_size + 1, context.memory()),
          reached_(context.memory()),
          band_(context.memory()),
          heap_(context.memory()) {
        // Where bands would be too many, a heap sorts.
        constexpr Cost most_bands = 254;
        const CostRange costs =
            measure == Measure::cost ? walker_->cost_range() : CostRange{step_cost, step_cost};
        width_ = detail::Bands::width_for(costs);
        if (costs.least > 0 && costs.greatest / width_ <= most_bands) bands_.emplace(costs, context.memory());
    }

    /// Forgets all distances, and measures from this open square. Until then no square is reached.
    void start_at(std::uint32_t square) {
        for (const std::uint32_t old : reached_) entry(old) = infinite_cost;
        reached_.clear();
        if (bands_) bands_->clear();
        band_.clear();
        heap_.clear();
        radius_ = 0;
        relax(square, 0);
    }

    /// Distances below this are final. It is `infinite_cost` once all are.
    Cost radius() const { return radius_; }
    /// Every square that has a distance so far, in the order they got one.
    std::span<const std::uint32_t> reached() const { return reached_; }
    /// The least distance found yet, or `infinite_cost`.
    Cost so_far(std::uint32_t square) const {
        const auto& page = pages_[square / page_size];
        return page.empty() ? infinite_cost : page[square % page_size];
    }

    /// The final distance, or `infinite_cost` if there is no route.
    Cost distance(std::uint32_t square) {
        while (so_far(square) >= radius_ && radius_ != infinite_cost) widen();
        return so_far(square);
    }

    /// Settles the next band, unless `enough` squares are reached before its end. The radius must be finite.
    void widen(std::size_t enough = SIZE_MAX) {
        if (!bands_) return widen_by_heap();
        if (band_.empty()) bands_->take(band_);
        for (; !band_.empty(); band_.pop_back()) {
            if (reached_.size() >= enough) return;
            if (so_far(band_.back()) >= radius_) expand(band_.back());
        }
        radius_ = bands_->empty() ? infinite_cost : radius_ + width_;
    }

private:
    static constexpr std::size_t page_size = 1024;

    /// A page is made when it is first written, so that a short walk on a large board takes little.
    Cost& entry(std::uint32_t square) {
        auto& page = pages_[square / page_size];
        if (page.empty()) [[unlikely]] {
            page.assign(page_size, infinite_cost);
        }
        return page[square % page_size];
    }

    void widen_by_heap() {
        const Cost limit = heap_.front().first + width_;
        while (!heap_.empty() && heap_.front().first < limit) {
            std::ranges::pop_heap(heap_, std::greater<>());
            const auto [distance, square] = heap_.back();
            heap_.pop_back();
            if (distance == so_far(square)) expand(square);
        }
        radius_ = heap_.empty() ? infinite_cost : limit;
    }

    void relax(std::uint32_t square, Cost distance) {
        Cost& known = entry(square);
        if (distance >= known) return;
        if (known == infinite_cost) reached_.push_back(square);
        const bool waits_in_that_band = (known ^ distance) < width_;
        known = distance;
        if (!bands_) {
            heap_.emplace_back(distance, square);
            std::ranges::push_heap(heap_, std::greater<>());
        } else if (!waits_in_that_band) {
            bands_->push(distance, square);
        }
    }

    void expand(Word square) {
        if (++expansions_ % 256 == 0) context_->poll();
        moves_.clear();
        if (direction_ == Direction::outward) {
            walker_->successors({&square, 1}, moves_);
        } else if (reverse_ != nullptr) {
            reverse_->predecessors({&square, 1}, moves_);
        } else {
            std::vector<Move> origins;
            terrain_->moves_into(terrain_->board().square(static_cast<std::uint32_t>(square)), origins);
            for (const auto [origin, cost] : origins) moves_.add(terrain_->board().index(origin), cost);
        }
        const Cost here = so_far(square);
        for (const auto [next, cost] : moves_)
            relax(static_cast<std::uint32_t>(next[0]), here + (measure_ == Measure::cost ? cost : step_cost));
    }

    Context* context_;
    const Terrain* terrain_;
    std::unique_ptr<Problem> walker_;
    const Predecessors* reverse_;
    Direction direction_;
    Measure measure_;
    Successors moves_{1};
    std::pmr::vector<std::pmr::vector<Cost>> pages_;
    std::pmr::vector<std::uint32_t> reached_;
    std::optional<detail::Bands> bands_;  ///< Or else `heap_` serves.
    detail::Bands::Band band_;            ///< What is left of the one at `radius_`, once it is begun.
    std::pmr::vector<std::pair<Cost, std::uint32_t>> heap_;
    Cost width_ = 1;  ///< A power of two.
    Cost radius_ = infinite_cost;
    unsigned expansions_ = 0;
};

}  // namespace foray
