#pragma once

#include <foray/search.hpp>

#include <algorithm>
#include <bit>
#include <memory_resource>
#include <vector>

namespace foray::detail {

/// The queue of Dinitz's form of Dijkstra's algorithm: a ring of bands that are no wider than the cheapest
/// move. No node leads to another in its own band, so a band needs no sorting.
class Bands {
public:
    using Band = std::pmr::vector<NodeId>;

    /// A power of two.
    static Cost width_for(CostRange costs) {
        return static_cast<Cost>(std::bit_floor(static_cast<Word>(std::max<Cost>(costs.least, 1))));
    }

    /// No move is free, and the dearest spans few enough bands to keep them all.
    Bands(CostRange costs, std::pmr::memory_resource* memory)
        : shift_(std::countr_zero(static_cast<Word>(width_for(costs)))),
          ring_(std::bit_ceil(static_cast<Word>(costs.greatest >> shift_) + 2), memory),
          mask_(ring_.size() - 1) {}

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    /// Two costs share a band if their bits differ by less than this.
    Cost width() const { return Cost{1} << shift_; }

    void push(Cost cost, NodeId node) {
        ring_[static_cast<Word>(cost >> shift_) & mask_].push_back(node);
        ++size_;
    }
    /// Puts the next band, which may be empty, in the place of one that has the same memory resource. Returns
    /// the cost at which it begins.
    Cost take(Band& band) {
        band.clear();
        band.swap(ring_[next_ & mask_]);
        size_ -= band.size();
        return static_cast<Cost>(next_++ << shift_);
    }
    /// Passes over the bands before the first node. There must be one.
    void skip_empty() {
        while (ring_[next_ & mask_].empty()) ++next_;
    }
    void clear() {
        for (Band& band : ring_) band.clear();
        next_ = 0;
        size_ = 0;
    }

private:
    int shift_;
    std::pmr::vector<Band> ring_;
    Word mask_;
    Word next_ = 0;
    std::size_t size_ = 0;
};

}  // namespace foray::detail
