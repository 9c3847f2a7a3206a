#pragma once

#include <string>
#include <string_view>

namespace foray::detail {

/// Capability of a Piece that leaves out some of its definition. The user who asks for it is told so.
class PieceNote {
public:
    static constexpr std::string_view id = "foray.piece-note/1";

    virtual std::string note() const = 0;

protected:
    ~PieceNote() = default;
};

}  // namespace foray::detail
