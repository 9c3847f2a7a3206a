#pragma once

#include <foray/general_terrain.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace foray {

/// Capability of a Problem: a piece stands on a board. That is enough to draw it and to name a path, and
/// says nothing of states or costs. An action that leaves the piece on its square is no move.
class Geometry {
public:
    static constexpr std::string_view id = "foray.geometry/1";

    virtual const Board& board() const = 0;
    virtual const Piece& piece() const = 0;
    virtual Square start_square() const = 0;
    virtual std::span<const Square> goals() const = 0;
    /// The squares on which a battery can be refilled.
    virtual std::span<const Square> chargers() const { return {}; }

    virtual Square position(State state) const = 0;
    /// The goals that remain to be visited, or to be chosen from; none in a goal state.
    virtual std::vector<Square> remaining_goals(State state) const = 0;

    /// As in Terrain.
    virtual bool has_chess_notation() const = 0;
    virtual std::string square_name(Square square) const = 0;
    virtual Square parse_square(std::string_view name) const = 0;

protected:
    ~Geometry() = default;
};

namespace detail {

class TerrainGeometry final : public Geometry {
public:
    explicit TerrainGeometry(const Terrain& terrain) : terrain_(terrain) {}

    const Board& board() const override { return terrain_.board(); }
    const Piece& piece() const override { return terrain_.piece(); }
    Square start_square() const override { return terrain_.start_square(); }
    std::span<const Square> goals() const override { return terrain_.goals(); }
    Square position(State state) const override { return terrain_.position(state); }
    std::vector<Square> remaining_goals(State state) const override {
        return terrain_.remaining_goals(state);
    }
    bool has_chess_notation() const override { return terrain_.has_chess_notation(); }
    std::string square_name(Square square) const override { return terrain_.square_name(square); }
    Square parse_square(std::string_view name) const override { return terrain_.parse_square(name); }

private:
    const Terrain& terrain_;
};

}  // namespace detail

/// The problem's own Geometry, or that of its Terrain, or null. The problem must outlive it.
inline std::shared_ptr<const Geometry> geometry_of(const Problem& problem) {
    if (const auto* own = problem.as<Geometry>()) return {std::shared_ptr<void>(), own};
    const Terrain* terrain = general_terrain(problem);
    return terrain != nullptr ? std::make_shared<detail::TerrainGeometry>(*terrain) : nullptr;
}

}  // namespace foray
