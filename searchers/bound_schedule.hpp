#pragma once

#include <foray/search.hpp>

#include <algorithm>
#include <limits>

namespace foray {

/// Decides how far above the least f that was cut off the next bound lies. That margin is 0, as in the
/// textbook, while iterations are small or grow fast by themselves. Otherwise it is steered so that each
/// iteration spends about as much on new states as on the old, after U. Sarkar et al., "Reducing reexpansions
/// in iterative-deepening search by controlling cutoff bounds", 1991.
class BoundSchedule {
public:
    explicit BoundSchedule(const Search& search)
        : is_textbook_(search.options().text("bounds") == "textbook") {}

    Cost margin() const { return margin_; }

    /// An iteration with a margin is abandoned past this many expansions.
    std::uint64_t max_expansions() const {
        return margin_ == 0 ? std::numeric_limits<std::uint64_t>::max() : 16 * states_ + textbook_expansions;
    }
    void abandoned() { margin_ /= 4; }

    /// `repeats` of the expansions were of states that the same iteration had reached at a higher cost.
    /// `rise` is how far the proven lower bound rose above the iteration's own bound.
    void completed(std::uint64_t expansions, std::uint64_t repeats, Cost rise) {
        total_ += expansions;
        if (is_textbook_ || total_ < textbook_expansions) {
            margin_ = 0;
        } else if (expansions < 2 * states_) {
            margin_ = std::min(2 * margin_ + rise, infinite_cost / 2);
        } else if (expansions > 4 * states_) {
            margin_ /= 2;
        }
        states_ = expansions - std::min(repeats, expansions);
    }

private:
    /// Classroom examples end before this, and so keep the bounds that are worked out by hand.
    static constexpr std::uint64_t textbook_expansions = 1000;

    bool is_textbook_;
    Cost margin_ = 0;
    std::uint64_t total_ = 0;
    std::uint64_t states_ = 0;  ///< Expanded in the last completed iteration.
};

}  // namespace foray
