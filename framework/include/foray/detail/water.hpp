#pragma once

#include <foray/board.hpp>

#include <string_view>

namespace foray::detail {

/// Capability of a Problem on a board: which open squares are water, for showing them.
class Water {
public:
    static constexpr std::string_view id = "foray.water/1";

    virtual bool is_water(Square square) const = 0;

protected:
    ~Water() = default;
};

}  // namespace foray::detail
