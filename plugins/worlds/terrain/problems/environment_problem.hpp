#pragma once

#include "../fingerprint.hpp"
#include "../terrain_problem.hpp"

#include <foray/detail/changing_map.hpp>
#include <foray/detail/water.hpp>
#include <foray/fingerprint.hpp>
#include <foray/geometry.hpp>
#include <foray/relaxation.hpp>

#include <optional>
#include <utility>

namespace foray::terrain {

/// What every problem takes from its environment.
class EnvironmentProblem : public Problem,
                           public Solvability,
                           public Relaxation,
                           public Fingerprint,
                           public detail::MapHistory,
                           public detail::Water {
public:
    State start() const final { return start_words_; }
    Cost cost_unit() const final { return environment_->cost_unit(); }
    std::shared_ptr<const void> space() const final { return environment_->history().space(); }
    std::shared_ptr<const void> lineage() const final { return environment_->history().lineage(); }
    std::uint64_t revision() const final { return environment_->history().revision(); }
    std::optional<std::span<const Square>> changed_since(std::uint64_t then) const final {
        return environment_->history().changed_since(then);
    }
    bool is_water(Square square) const final {
        return environment_->layout().cells[environment_->board().index(square)] == cell::water;
    }
    const Relaxed& relaxed() const final { return relaxed_ ? *relaxed_ : relaxed_.emplace(relax()); }

protected:
    EnvironmentProblem(std::shared_ptr<const Environment> environment, std::vector<Word> start)
        : environment_(std::move(environment)), start_words_(std::move(start)) {}

    virtual Relaxed relax() const = 0;

    /// Solvability, Relaxation, Fingerprint, MapHistory, Water, CellCosts or the Environment; or null.
    const void* common_capability(std::string_view wanted) const;
    /// These costs, and that of an action that is no move.
    CostRange with_unit_action(CostRange costs) const;
    std::string move_name(Square from, Square to) const;
    /// The moves into the square with this index, each with its origin as `to`.
    std::vector<Move> origins(Word index) const;

    std::shared_ptr<const Environment> environment_;
    std::vector<Word> start_words_;

private:
    mutable std::optional<Relaxed> relaxed_;
};

/// A problem whose states are not those of Terrain.
class VariantProblem : public EnvironmentProblem, public Geometry {
public:
    const void* capability(std::string_view wanted) const override {
        return wanted == Geometry::id ? offer<Geometry>(this, wanted) : common_capability(wanted);
    }

    const Board& board() const final { return environment_->board(); }
    const Piece& piece() const final { return environment_->piece(); }
    Square start_square() const final { return position(start()); }
    bool has_chess_notation() const final { return environment_->layout().notation == Notation::chess; }
    std::string square_name(Square square) const final { return environment_->layout().name(square); }
    Square parse_square(std::string_view name) const final {
        return environment_->layout().parse(name, "the square");
    }

protected:
    using EnvironmentProblem::EnvironmentProblem;
};

/// Drops repeated goals. Throws InputError if too many remain.
void settle_goals(std::vector<Square>& goals);

}  // namespace foray::terrain
