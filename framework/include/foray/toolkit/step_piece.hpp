#pragma once

#include <foray/detail/changing_map.hpp>
#include <foray/first_landings.hpp>
#include <foray/piece.hpp>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace foray {

/// Up to `range` equal jumps in one direction, as one move. A blocked square on the way ends it.
struct Step {
    Offset offset;
    int range = 1;

    bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;
inline constexpr int unlimited_range = std::numeric_limits<int>::max();

/// Jumps of `a` squares one way and `b` across, in all directions, clockwise from north.
inline Steps leaps(int a, int b, int range = 1) {
    const int near = std::min(std::abs(a), std::abs(b));
    const int far = std::max(std::abs(a), std::abs(b));
    Steps steps;
    for (const Offset offset :
         {Offset{near, -far}, Offset{far, -near}, Offset{far, near}, Offset{near, far}, Offset{-near, far},
          Offset{-far, near}, Offset{-far, -near}, Offset{-near, -far}}) {
        const Step step{offset, range};
        if (std::find(steps.begin(), steps.end(), step) == steps.end()) steps.push_back(step);
    }
    return steps;
}

/// Those jumps repeated as far as the way is free: `rides(1, 0)` is a rook.
inline Steps rides(int a, int b) {
    return leaps(a, b, unlimited_range);
}

inline Steps operator+(Steps left, const Steps& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

namespace detail {
class PlainStepPiece;
}

/// A piece that leaps and rides, each move at the cost of one step.
class StepPiece : public Piece {
public:
    explicit StepPiece(Steps steps) : steps_(std::move(steps)) {
        std::erase_if(steps_, [](Step step) { return step.offset == Offset{}; });
        for (const Step& step : steps_) {
            is_reversible_ &=
                std::find(steps_.begin(), steps_.end(), Step{-step.offset, step.range}) != steps_.end();
            for (const Step& other : steps_) may_repeat_ |= &step != &other && may_meet(step, other);
        }
    }

    void moves(const Board& board, Square from, std::vector<Move>& out) const override {
        walk(board, from, 1, out);
    }

    bool moves_into(const Board& board, Square target, std::vector<Move>& out) const override {
        walk(board, target, -1, out);
        return true;
    }

    std::vector<Stride> strides(int width, int height) const override {
        std::vector<Stride> strides;
        for (const auto [offset, range] : steps_) {
            Offset total = offset;
            for (int left = range; left > 0 && std::abs(total.dx) < width && std::abs(total.dy) < height;
                 --left) {
                strides.push_back({total});
                total = total + offset;
            }
        }
        if (may_repeat_) drop_repeats(strides, 0, &Stride::offset);
        return strides;
    }

    bool is_reversible() const override { return is_reversible_; }

private:
    friend class detail::PlainStepPiece;

    static bool may_meet(Step first, Step second) {
        const auto [ax, ay] = first.offset;
        const auto [bx, by] = second.offset;
        return Cost{ax} * by == Cost{ay} * bx && Cost{ax} * bx + Cost{ay} * by > 0;
    }

    template <class Item, class Key>
    static void drop_repeats(std::vector<Item>& items, std::ptrdiff_t first, Key Item::*key) {
        std::sort(items.begin() + first, items.end(), [key](Item a, Item b) { return a.*key < b.*key; });
        const auto same = [key](Item a, Item b) { return a.*key == b.*key; };
        items.erase(std::unique(items.begin() + first, items.end(), same), items.end());
    }

    void walk(const Board& board, Square from, int direction, std::vector<Move>& out) const {
        const std::ptrdiff_t first = std::ssize(out);
        for (const auto [offset, range] : steps_) {
            Square square = from;
            for (int left = range; left > 0; --left) {
                square = square + offset * direction;
                if (board.is_open(square)) {
                    out.push_back({square});
                } else if (board.obstructs(square)) {
                    break;
                }
            }
        }
        if (may_repeat_) drop_repeats(out, first, &Move::to);
    }

    Steps steps_;
    bool is_reversible_ = true;
    bool may_repeat_ = false;
};

namespace detail {

/// A StepPiece with the capabilities that StepPiece itself cannot offer, as a derived class may move
/// otherwise.
class PlainStepPiece final : public StepPiece, public FirstLandings, public LocalRule {
public:
    explicit PlainStepPiece(Steps steps) : StepPiece(std::move(steps)) {}

    const void* capability(std::string_view wanted) const override {
        return offer<FirstLandings, LocalRule>(this, wanted);
    }

    void first_landings(const Board& board, Square from, std::vector<Move>& out) const override {
        for (const auto [offset, range] : steps_) {
            Square square = from + offset;
            for (int left = range - 1; left > 0 && !board.is_open(square) && !board.obstructs(square); --left)
                square = square + offset;
            if (board.is_open(square)) out.push_back({square});
        }
    }
};

}  // namespace detail

inline void add_piece(Registrar& registrar, const Description& description, Steps steps) {
    registrar.add(description, std::make_unique<detail::PlainStepPiece>(std::move(steps)));
}

}  // namespace foray
