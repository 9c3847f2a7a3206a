#pragma once

#include <foray/detail/changing_map.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace foray::terrain {

/// The latest changes to a map, as MapHistory tells them, and the `space` of its problems.
class ChangeLog {
public:
    const std::shared_ptr<const void>& space() const { return space_; }
    std::shared_ptr<const void> lineage() const { return lineage_; }
    std::uint64_t revision() const { return forgotten_ + changed_.size(); }
    std::optional<std::span<const Square>> changed_since(std::uint64_t revision) const {
        if (revision < forgotten_) return std::nullopt;
        return std::span(changed_).subspan(revision - forgotten_);
    }

    void add(Square square) {
        // Whatever is so far behind is as quickly built anew.
        constexpr std::size_t kept = std::size_t{1} << 16U;
        if (changed_.size() == 2 * kept) forget(kept);
        changed_.push_back(square);
        space_ = std::make_shared<char>();
    }
    /// Nothing from before the latest change can be repaired.
    void forget_all() { forget(changed_.size()); }

private:
    void forget(std::size_t count) {
        changed_.erase(changed_.begin(), changed_.begin() + static_cast<std::ptrdiff_t>(count));
        forgotten_ += count;
    }

    std::shared_ptr<const void> lineage_ = std::make_shared<char>();
    std::shared_ptr<const void> space_ = std::make_shared<char>();
    std::vector<Square> changed_;
    std::uint64_t forgotten_ = 0;
};

}  // namespace foray::terrain
