#pragma once

#include <foray/board.hpp>
#include <foray/interface.hpp>

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace foray {
class Problem;
class WorldRequest;
}  // namespace foray

// What a world offers so that foray::Map can load its files and change their cells.
namespace foray::detail {

/// Capability of a Problem on a map that may have changed since earlier problems. Each change gives it a new
/// `space`; this tells what became of the old ones, so that `preprocessed` values can be repaired. It counts
/// only as a base class of the problem itself, so that one which wraps another cannot pass it on.
class MapHistory {
public:
    static constexpr std::string_view id = "foray.map-history/1";

    /// The same object before and after every change.
    virtual std::shared_ptr<const void> lineage() const = 0;
    /// Grows with every change.
    virtual std::uint64_t revision() const = 0;
    /// The cells that changed since then, some perhaps twice. Nothing if that is forgotten, or if the strides
    /// changed too.
    virtual std::optional<std::span<const Square>> changed_since(std::uint64_t revision) const = 0;

protected:
    ~MapHistory() = default;
};

/// Capability of a Piece, and a promise: a cell affects the moves from a square only if it is no more
/// columns, and no more rows, away than some stride. A change to the map then costs a few cells' work.
class LocalRule {
public:
    static constexpr std::string_view id = "foray.local-rule/1";

protected:
    ~LocalRule() = default;
};

/// Whether a cost that a program gives for a cell stands for a wall.
constexpr bool is_wall(double cost) {
    return cost <= 0 || cost == std::numeric_limits<double>::infinity();
}

/// The least costs between some cells, the roots, and all others, by `Board::index`.
struct Spread {
    enum class Direction { from_roots, to_roots };

    std::vector<Cost> costs;  ///< `infinite_cost` where there is no route.
    /// The neighbour on the way to a root. It is written only where the cost is finite and not 0.
    std::unique_ptr<std::uint32_t[]> parents;  // NOLINT(*-avoid-c-arrays): a vector would clear it
    Cost unit = 1;
};

/// A piece on cells that may change. Many threads may use its const members, and their problems, at once.
/// Squares given to it are on the map.
class ChangingMap : public Interface {
public:
    /// The board as a piece on this square sees it: from land, water is blocked, and from water, land is.
    virtual const Board& seen_from(Square square) const = 0;
    virtual bool is_water(Square square) const = 0;
    /// What it costs to enter the cell; 0 for a wall.
    virtual double cost_of(Square square) const = 0;
    /// A `general_terrain` problem whose states are the squares' indices.
    virtual std::unique_ptr<Problem> pose(Square start, Square goal) const = 0;
    /// The roots are open. `poll` is called now and then, and may throw.
    virtual Spread spread(std::span<const Square> roots, Spread::Direction direction,
                          const std::function<void()>& poll) const = 0;

    /// Makes the cell land of this finite cost, or with 0 a wall, while none of the map's problems exists.
    /// Throws InputError, and changes nothing, if the costs could then not be added up.
    virtual void set_cost(Square square, double cost) = 0;
};

/// Capability of a World: its files hold maps.
class MapSource {
public:
    static constexpr std::string_view id = "foray.map-source/1";

    /// The map in the request's file, which need not mark a start or a goal. Throws InputError.
    virtual std::unique_ptr<ChangingMap> read_map(WorldRequest& request) const = 0;

protected:
    ~MapSource() = default;
};

/// Capability of a World: it makes maps of a program's own cells.
class MapMaker {
public:
    static constexpr std::string_view id = "foray.map-maker/1";

    /// `costs` has a number for each cell, row by row. Throws InputError.
    virtual std::unique_ptr<ChangingMap> make_map(WorldRequest& request, int width, int height,
                                                  std::span<const double> costs) const = 0;

protected:
    ~MapMaker() = default;
};

}  // namespace foray::detail
