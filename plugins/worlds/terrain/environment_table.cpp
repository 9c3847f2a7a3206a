// The table of moves: a byte for each square, with a bit for each stride that is legal there.
#include "environment.hpp"

#include <algorithm>

namespace foray::terrain {
namespace {

std::vector<Move>& empty_buffer() {
    thread_local std::vector<Move> buffer;
    buffer.clear();
    return buffer;
}

}  // namespace

void Environment::list_shifts() {
    shift_lists_.resize(std::size_t{1} << strides_.size());
    for (std::size_t each = 0; each < strides_.size(); ++each) {
        const auto [offset, cost] = strides_[each];
        const Shift shift{static_cast<Word>(costs_ ? costs_->factor(cost) : cost),
                          static_cast<Word>(std::int64_t{offset.dy} * layout_.width + offset.dx)};
        for (std::size_t legal = 0; legal < shift_lists_.size(); ++legal) {
            ShiftList& list = shift_lists_[legal];
            if ((legal >> each & 1U) != 0) list.shifts[list.count++] = shift;
        }
    }
}

void Environment::add_each_move(Word from, Successors& out) const {
    for_each_move(from, [&](Word to, Cost cost) { out.add(to, cost); });
}

std::optional<Cost> Environment::cost_along(std::span<const Word> squares) const {
    if (!is_tabled_) return std::nullopt;
    // With every stride legal, the last list has them all.
    const ShiftList& all = shift_lists_.back();
    Cost total = 0;
    std::size_t stride = 0;
    for (std::size_t step = 1; step < squares.size(); ++step) {
        const Word from = squares[step - 1];
        const Word to = squares[step];
        const unsigned legal = legal_strides(from);
        const auto is_taken = [&] {
            return from + all.shifts[stride][1] == to && (legal >> stride & 1U) != 0;
        };
        // Most steps are like the one before.
        if (!is_taken()) {
            for (stride = 0; !is_taken();) {
                if (++stride >= all.count) return std::nullopt;
            }
        }
        const auto cost = static_cast<Cost>(all.shifts[stride][0]);
        total += costs_ ? costs_->cost(cost, costs_->leaving(from) + costs_->entering(to)) : cost;
        if (total >= infinite_cost) return std::nullopt;
    }
    return total;
}

const std::vector<Move>& Environment::buffered_moves(Word from) const {
    std::vector<Move>& buffer = empty_buffer();
    moves(board_.square(static_cast<std::uint32_t>(from)), buffer);
    return buffer;
}

/// Maps are large, and asking the piece takes ten times as long as applying the rule that it promises.
unsigned Environment::legal_octile_strides(Square origin) const {
    const Board board = seen_from(origin);
    const auto bit_of = [](int dx, int dy) { return 1U << (4 + dx + 3 * dy); };
    unsigned open = 0;
#pragma GCC unroll 9
    for (int each = 0; each < 9; ++each)
        open |= static_cast<unsigned>(board.is_open(origin + Offset{each % 3 - 1, each / 3 - 1})) << each;
    unsigned legal = 0;
    for (std::size_t each = 0; each < strides_.size(); ++each) {
        const auto [dx, dy] = strides_[each].offset;
        const unsigned needed = bit_of(dx, dy) | bit_of(dx, 0) | bit_of(0, dy);
        legal |= static_cast<unsigned>((open & needed) == needed) << each;
    }
    return legal;
}

unsigned Environment::legal_piece_strides(Square origin) const {
    has_asked_piece_.store(true, std::memory_order_relaxed);
    unsigned legal = 0;
    std::vector<Move>& buffer = empty_buffer();
    piece_moves(origin, buffer);
    for (const Move move : buffer) {
        const auto stride = std::find_if(strides_.begin(), strides_.end(), [&](Stride each) {
            return each.offset == move.to - origin && each.cost == move.cost;
        });
        if (stride == strides_.end()) reject(origin, move, "which is not among its declared strides");
        legal |= 1U << (stride - strides_.begin());
    }
    return legal;
}

std::uint8_t Environment::tabulate(Word from) const {
    const Square origin = board_.square(static_cast<std::uint32_t>(from));
    const auto legal = static_cast<std::uint8_t>(has_octile_rule_ ? legal_octile_strides(origin)
                                                                  : legal_piece_strides(origin));
    known_strides(from).store(legal, std::memory_order_relaxed);
    return legal;
}

}  // namespace foray::terrain
