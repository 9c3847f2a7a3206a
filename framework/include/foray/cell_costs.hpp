#pragma once

#include <foray/board.hpp>

#include <string_view>

namespace foray {

/// Capability of a Problem on a board: its open cells do not all cost 1. The figures are for showing,
/// and not in the problem's `cost_unit`; a search takes exact costs from the moves.
class CellCosts {
public:
    static constexpr std::string_view id = "foray.cell-costs/1";

    /// The cost of an open square, as the user wrote it.
    virtual double cost_of(Square square) const = 0;
    /// The least and the greatest of those.
    virtual double least() const = 0;
    virtual double greatest() const = 0;

protected:
    ~CellCosts() = default;
};

}  // namespace foray
