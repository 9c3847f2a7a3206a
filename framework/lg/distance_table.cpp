#include "lg/distance_table.hpp"

#include <foray/first_landings.hpp>

namespace foray::lg {
namespace {

/// At least as many as a table can reach, and just as many for a rider on plain terrain.
std::size_t most_reached(const Terrain& terrain, Square origin) {
    const Board& board = terrain.board();
    const auto* rider = terrain.piece().as<FirstLandings>();
    std::size_t count = 0;
    if (rider == nullptr || !terrain.is_plain() || !terrain.piece().is_reversible()) {
        for (std::uint32_t index = 0; index < board.square_count(); ++index)
            count += board.is_open(board.square(index)) ? 1 : 0;
        return count;
    }
    std::vector<bool> is_seen(board.square_count());
    for (std::vector<Move> waiting{{origin}}; !waiting.empty();) {
        const Square square = waiting.back().to;
        waiting.pop_back();
        if (!board.is_open(square) || is_seen[board.index(square)]) continue;
        is_seen[board.index(square)] = true;
        ++count;
        rider->first_landings(board, square, waiting);
    }
    return count;
}

}  // namespace

Square open_square(const Terrain& terrain, std::string_view name) {
    const Square square = terrain.parse_square(name);
    if (!terrain.board().is_open(square))
        throw InputError("the square " + terrain.square_name(square) + " is blocked");
    return square;
}

DistanceTable::DistanceTable(const Terrain& terrain, Square origin, Direction direction, Measure measure,
                             std::optional<std::uint32_t> horizon)
    : terrain_(terrain),
      problem_(terrain.posed(origin, {})),
      unit_(measure == Measure::moves ? step_cost : problem_->cost_unit()),
      distances_(context_, terrain, direction, measure) {
    // Among equal moves a square's first distance is final, which spares a rider nearly all its moves.
    constexpr std::size_t few_strides = 32;
    const bool may_end_early = terrain.strides().size() > few_strides &&
                               (measure == Measure::moves || problem_->cost_range().is_uniform());
    const Cost farthest = horizon ? *horizon * step_cost : infinite_cost;
    const auto measure_until = [&](std::size_t enough) {
        while (distances_.radius() < farthest && distances_.reached().size() < enough)
            distances_.widen(enough);
        return distances_.radius() >= farthest;
    };
    distances_.start_at(terrain.board().index(origin));
    // Counting what can be reached pays only once the table is large.
    if (!measure_until(may_end_early ? terrain.board().square_count() / 8 : SIZE_MAX))
        measure_until(most_reached(terrain, origin));
}

std::vector<Square> DistanceTable::squares_where(const std::function<bool(Square)>& test) const {
    std::vector<Square> squares;
    for (const std::uint32_t index : distances_.reached()) {
        if (const Square square = terrain_.board().square(index); test(square)) squares.push_back(square);
    }
    const int upwards = terrain_.has_chess_notation() ? -1 : 1;
    std::ranges::sort(squares, {}, [&](Square square) { return std::pair(square.x, upwards * square.y); });
    return squares;
}

std::vector<std::vector<Square>> DistanceTable::layers() const {
    std::vector<std::vector<Square>> by_moves;
    for (const Square square : squares_where([](Square /*any*/) { return true; })) {
        const auto moves = static_cast<std::size_t>((*this)[square] / step_cost);
        if (by_moves.size() <= moves) by_moves.resize(moves + 1);
        by_moves[moves].push_back(square);
    }
    return by_moves;
}

std::vector<Square> docks(const DistanceTable& outward, const DistanceTable& inward, Cost length) {
    return outward.squares_where([&](Square square) {
        return length < infinite_cost && length_through(outward, inward, square) == length;
    });
}

}  // namespace foray::lg
