#pragma once

#include "run/run_context.hpp"

#include <foray/toolkit/square_distances.hpp>

#include <vector>

namespace foray::lg {

/// From the table's square, or to it. They differ for one-way pieces.
using Direction = SquareDistances::Direction;
using Measure = SquareDistances::Measure;

/// Throws InputError unless the name is that of an open square.
Square open_square(const Terrain& terrain, std::string_view name);

/// Linguistic Geometry's MAP: the distances of a terrain's squares, goals aside. A square with no route, or
/// beyond the horizon, has `infinite_cost`. The terrain must outlive the table.
class DistanceTable {
public:
    /// `origin` must be open. A `horizon` counts moves.
    DistanceTable(const Terrain& terrain, Square origin, Direction direction,
                  Measure measure = Measure::moves, std::optional<std::uint32_t> horizon = {});

    const Terrain& terrain() const { return terrain_; }
    /// The distance that is shown as 1.
    Cost unit() const { return unit_; }
    Cost operator[](Square square) const { return distances_.so_far(terrain_.board().index(square)); }

    /// How many squares have a distance.
    std::size_t size() const { return distances_.reached().size(); }

    /// The squares that have a distance and pass the test, by file and then by rank.
    std::vector<Square> squares_where(const std::function<bool(Square)>& test) const;
    /// ST_0, ST_1 and so on, each in that order. The table must count moves.
    std::vector<std::vector<Square>> layers() const;

private:
    const Terrain& terrain_;
    std::unique_ptr<Problem> problem_;
    Cost unit_;
    Options no_options_;
    host::OwnResources resources_{host::RunSettings{.limits = {.memory_bytes = SIZE_MAX}}};
    host::RunContext<Context> context_{resources_.all, *problem_, no_options_, Promise::none};
    SquareDistances distances_;
};

/// The length of the shortest way through a square, from the origin of one table to that of the other.
inline Cost length_through(const DistanceTable& outward, const DistanceTable& inward, Square square) {
    return std::min(outward[square] + inward[square], infinite_cost);
}

/// The squares at which that has this length. For the least length, they are the set SUM.
std::vector<Square> docks(const DistanceTable& outward, const DistanceTable& inward, Cost length);

}  // namespace foray::lg
