#include "environment.hpp"

#include "cheapened_piece.hpp"

#include <foray/octile.hpp>
#include <foray/toolkit/huge_pages.hpp>

#include <algorithm>
#include <utility>

namespace foray::terrain {
namespace {

constexpr Cost max_move_cost = 1'000'000 * step_cost;
// Up to this size the move table is filled at once, so that the first algorithm in a comparison does not
// pay for the rest. Beyond it that would take seconds, and squares are filled as searches reach them.
constexpr std::size_t max_eager_squares = std::size_t{1} << 21;

std::vector<std::uint8_t> water_cells(const std::vector<std::uint8_t>& cells) {
    if (std::find(cells.begin(), cells.end(), cell::water) == cells.end()) return {};
    std::vector<std::uint8_t> others(cells.size());
    std::transform(cells.begin(), cells.end(), others.begin(),
                   [](std::uint8_t kind) { return kind != cell::water; });
    return others;
}

bool all_cost_one(const Layout& layout) {
    for (std::size_t index = 0; index < layout.costs.size(); ++index) {
        if (layout.cells[index] != cell::wall && layout.costs[index] != 1) return false;
    }
    return true;
}

}  // namespace

Environment::Environment(Layout layout, std::shared_ptr<const Piece> piece, MoveRules rules)
    : layout_(std::move(layout)),
      piece_(std::move(piece)),
      rules_(rules),
      water_cells_(water_cells(layout_.cells)),
      board_(layout_.width, layout_.height, layout_.cells.data(), cell::wall, rules.pass_through),
      land_(layout_.width, layout_.height, layout_.cells.data(), cell::wall | cell::water,
            rules.pass_through),
      water_(has_water() ? Board(layout_.width, layout_.height, water_cells_.data(), 1, rules.pass_through)
                         : land_),
      has_octile_rule_(piece_->as<OctileRule>() != nullptr && !rules.pass_through),
      is_reversible_(piece_->is_reversible()),
      strides_(piece_->strides(layout_.width, layout_.height)),
      is_tabled_(strides_.size() <= most_tabled_strides) {
    settle_costs();
    if (!is_tabled_) return;

    writes_lists_ = !costs_ || !costs_->rounds_products();
    has_few_strides_ = strides_.size() <= most_tabled_strides / 2;
    list_shifts();
    legal_strides_.reserve(layout_.cells.size());
    prefer_huge_pages(legal_strides_.data(), layout_.cells.size());
    legal_strides_.resize(layout_.cells.size());
    if (layout_.cells.size() > max_eager_squares) return;
    try {
        for (Word index = 0; index < layout_.cells.size(); ++index) {
            if (layout_.cells[index] != cell::wall) tabulate(index);
        }
    } catch (const std::exception&) {
        // A faulty piece throws again in the run that reaches the square, which is then recorded as failed.
        return;
    }
}

void Environment::settle_costs() {
    if (!strides_.empty()) piece_costs_ = {strides_[0].cost, strides_[0].cost};
    for (const auto [offset, cost] : strides_) {
        if (cost < 1 || cost > max_move_cost)
            throw PluginError("the piece declares a move that costs nothing, or more than 1,000,000 steps");
        piece_costs_ = {std::min(piece_costs_.least, cost), std::max(piece_costs_.greatest, cost)};
    }
    if (all_cost_one(layout_)) layout_.costs.clear();
    if (!layout_.costs.empty() || has_dear_moves())
        costs_.emplace(layout_, strides_, rules_.cost_rule, rules_.most_goals);
    layout_.costs = std::vector<double>();
    settle_strides();
}

void Environment::settle_strides() {
    if (!costs_) return;
    cheapest_strides_ = strides_;
    for (Stride& stride : cheapest_strides_)
        stride.cost = costs_->cost(costs_->factor(stride.cost), costs_->least_weight());
}

bool Environment::has_dear_moves() const {
    return piece_costs_.greatest > max_plain_move;
}

CostRange Environment::cost_range() const {
    if (!costs_) return piece_costs_;
    return {costs_->cost(costs_->factor(piece_costs_.least), costs_->least_weight()),
            costs_->cost(costs_->factor(piece_costs_.greatest), costs_->greatest_weight())};
}

std::shared_ptr<const Environment> Environment::without_costs() const {
    std::call_once(made_without_costs_, [&] {
        const std::shared_ptr<const Piece> piece =
            has_dear_moves() ? std::make_shared<CheapenedPiece>(piece_, piece_costs_.least) : piece_;
        without_costs_ = std::make_shared<Environment>(layout_, piece, MoveRules{rules_.pass_through});
    });
    return without_costs_;
}

void Environment::reject(Square from, Move move, std::string_view fault) const {
    const std::string target = board_.contains(move.to) ? layout_.name(move.to) : "a square off the board";
    throw PluginError("the piece moves from " + layout_.name(from) + " to " + target + ", " +
                      std::string(fault));
}

void Environment::piece_moves(Square from, std::vector<Move>& out) const {
    const Board& board = seen_from(from);
    const std::size_t first = out.size();
    piece_->moves(board, from, out);
    for (const Move move : std::span(out).subspan(first)) {
        if (!board.is_open(move.to) || move.to == from) reject(from, move, "where it may not land");
        if (move.cost < piece_costs_.least || move.cost > piece_costs_.greatest) {
            reject(from, move, "at a cost that it does not declare");
        }
    }
}

Cost Environment::cost_of(Square from, Square to, Cost piece_cost) const {
    return costs_->cost(costs_->factor(piece_cost),
                        costs_->leaving(board_.index(from)) + costs_->entering(board_.index(to)));
}

void Environment::moves(Square from, std::vector<Move>& out) const {
    const std::size_t first = out.size();
    piece_moves(from, out);
    if (!costs_) return;
    for (Move& move : std::span(out).subspan(first)) move.cost = cost_of(from, move.to, move.cost);
}

void Environment::moves_into(Square target, std::vector<Move>& out) const {
    if (const std::size_t first = out.size(); piece_->moves_into(seen_from(target), target, out)) {
        if (!costs_) return;
        for (Move& move : std::span(out).subspan(first)) {
            if (!board_.is_open(move.to)) reject(target, move, "backwards, where it may not stand");
            move.cost = cost_of(move.to, target, move.cost);
        }
        return;
    }
    std::vector<Move> forward;
    for (const Stride stride : strides_) {
        const Square origin = target + -stride.offset;
        if (!board_.is_open(origin)) continue;
        forward.clear();
        moves(origin, forward);
        for (const Move move : forward) {
            if (move.to == target) out.push_back({origin, move.cost});
        }
    }
}

}  // namespace foray::terrain
