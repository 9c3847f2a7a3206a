#pragma once

#include <foray/context.hpp>
#include <foray/geometry.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace foray::detail {

/// The squares along a straight line, each a step from the last, after J. Bresenham's algorithm.
class GridLine {
public:
    GridLine(Square from, Square to, bool has_diagonals)
        : square_(from),
          across_(std::abs(to.x - from.x)),
          down_(std::abs(to.y - from.y)),
          signs_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
          has_diagonals_(has_diagonals) {}

    std::size_t steps() const {
        return static_cast<std::size_t>(has_diagonals_ ? std::max(across_, down_) : across_ + down_);
    }

    Square next() {
        // How far beside the line a step across would end, a step down, and both at once.
        const int after_across = std::abs(error_ + down_);
        const int after_down = std::abs(error_ - across_);
        const bool goes_both_ways = has_diagonals_ && std::abs(error_ + down_ - across_) <
                                                          (across_ > down_ ? after_across : after_down);
        const bool goes_across = has_diagonals_ ? across_ > down_ : after_across <= after_down;
        if (goes_both_ways || goes_across) {
            square_.x += signs_.dx;
            error_ += down_;
        }
        if (goes_both_ways || !goes_across) {
            square_.y += signs_.dy;
            error_ -= across_;
        }
        return square_;
    }

private:
    Square square_;
    int across_;
    int down_;
    Offset signs_;
    bool has_diagonals_;
    int error_ = 0;
};

/// Pulls a plan taut like a string: a stretch gives way to the straight line between its ends wherever the
/// problem allows that line for no more cost and no more actions.
class TautRoute {
public:
    TautRoute(Context& context, const Geometry& geometry, Plan plan)
        : context_(context),
          geometry_(geometry),
          plan_(std::move(plan)),
          successors_(plan_.state_words()),
          line_(plan_.state_words()),
          has_diagonals_(std::ranges::any_of(geometry.piece().strides(2, 2), [](Stride stride) {
              return stride.offset.dx != 0 && stride.offset.dy != 0;
          })) {
        const CostRange range = context.problem().cost_range();
        for (std::size_t step = 0; step < plan_.size(); ++step)
            squares_.push_back(geometry.position(plan_[step]));
        for (std::size_t step = 1; step < plan_.size(); ++step)
            costs_.push_back(costs_.back() + (range.is_uniform() ? range.least : cost_of_step(step)));
    }

    Plan pulled() {
        Plan taut(plan_.state_words());
        taut.reserve(plan_.size());
        taut.push_back(plan_[0]);
        for (std::size_t from = 0; from + 1 < plan_.size();) {
            const std::size_t bend = first_bend(from);
            const std::size_t to = farthest_in_line(from, bend);
            for (std::size_t step = from + 1; to == bend && step <= bend; ++step) taut.push_back(plan_[step]);
            for (std::size_t step = 0; to > bend && step < line_.size(); ++step) taut.push_back(line_[step]);
            from = to;
        }
        return taut;
    }

private:
    const Successors& successors_of(State state) {
        if (++expansions_ % 256 == 0) context_.poll();
        successors_.clear();
        context_.problem().successors(state, successors_);
        return successors_;
    }

    Cost cost_of_step(std::size_t step) {
        Cost least = infinite_cost;
        for (const auto [state, cost] : successors_of(plan_[step - 1])) {
            if (same_state(state, plan_[step])) least = std::min(least, cost);
        }
        return least;
    }

    std::size_t first_bend(std::size_t from) const {
        const Offset heading = squares_[from + 1] - squares_[from];
        std::size_t bend = from + 1;
        while (bend + 1 < plan_.size() && squares_[bend + 1] - squares_[bend] == heading) ++bend;
        return bend;
    }

    /// Tries the plan's end, then doubles the reach until a line fails, and bisects. If the result is past
    /// `bend`, `line_` leads there.
    std::size_t farthest_in_line(std::size_t from, std::size_t bend) {
        std::size_t reached = bend;
        std::size_t failed = plan_.size() - 1;
        if (bend == failed || (from == 0 && draw_line(from, failed))) return failed;
        ++failed;
        for (std::size_t reach = 1; reached + 1 < failed; reach *= 2) {
            const std::size_t to = reached + std::min(reach, (failed - reached) / 2);
            (draw_line(from, to) ? reached : failed) = to;
        }
        return reached;
    }

    /// Keeps the line's states in `line_` if it may replace that stretch of the plan.
    bool draw_line(std::size_t from, std::size_t to) {
        GridLine line(squares_[from], squares_[to], has_diagonals_);
        if (line.steps() == 0 || line.steps() > to - from) return false;
        const Board& board = geometry_.board();
        GridLine glance = line;
        for (std::size_t step = 0; step < line.steps(); ++step) {
            if (!board.is_open(glance.next())) return false;
        }

        StateList states(plan_.state_words());
        states.reserve(line.steps());
        Cost left = costs_[to] - costs_[from];
        while (states.size() < line.steps()) {
            const Successors& moves = successors_of(states.empty() ? plan_[from] : states.back());
            const Square square = line.next();
            std::size_t move = 0;
            while (move < moves.size() && geometry_.position(moves[move].state) != square) ++move;
            if (move == moves.size() || moves[move].cost > left) return false;
            left -= moves[move].cost;
            states.push_back(moves[move].state);
        }
        if (!same_state(states.back(), plan_[to])) return false;
        line_ = std::move(states);
        return true;
    }

    Context& context_;
    const Geometry& geometry_;
    Plan plan_;
    std::vector<Square> squares_;
    std::vector<Cost> costs_{0};  ///< From the start to each state of the plan.
    Successors successors_;
    StateList line_;
    bool has_diagonals_;
    std::size_t expansions_ = 0;
};

}  // namespace foray::detail
