#pragma once

#include "lg/placement.hpp"
#include "registry/registry.hpp"

#include <foray/geometry.hpp>
#include <foray/options.hpp>

#include <map>
#include <set>

namespace foray::lg {

/// Poses a problem on a chessboard, from the options `piece`, `size`, `blocked`, `pass-through`, `from`,
/// `to`.
using OpenBoard = std::function<std::shared_ptr<const Problem>(const Options::Entries&)>;

struct Element {
    Side side;
    std::string piece;  ///< A shipped one by its own name, however it was written.
    Square square;
    const Mover* mover = nullptr;
};

/// A board with elements of two sides. They do not obstruct each other.
class Battlefield {
public:
    /// From the options `element`, `fen`, `size`, `blocked` and `pass-through`. Throws InputError.
    Battlefield(const Options& options, const OpenBoard& open, std::size_t memory_bytes,
                const host::Registry* registry);

    /// In listing order.
    const std::vector<Element>& elements() const { return elements_; }
    std::optional<std::size_t> element_on(Square square) const;

    /// The board's size and the names of its squares. It has no blocked ones.
    const Geometry& geometry() const { return *geometry_; }
    const std::set<Square>& blocked() const { return blocked_; }
    std::string name(Square square) const { return geometry_->square_name(square); }
    /// `w:king@f6`.
    std::string name(const Element& element) const;
    /// `a1-b2-c3`.
    std::string name(const std::vector<Square>& trajectory) const;
    /// Throws InputError, which begins with `role`, for anything but a square of the board.
    Square square_called(std::string_view text, const std::string& role) const;

    /// An element's reach, out to this radius at least. It is kept for the next zone, and valid until the
    /// next call. Throws std::bad_alloc once the tables outgrow the memory limit.
    const Reach& reach(std::size_t element, int radius);

private:
    void place(const Placement& placement);
    const Mover& mover_of(const Element& element, Options::Entries board, const OpenBoard& open);

    std::shared_ptr<const Problem> empty_board_;
    std::shared_ptr<const Geometry> geometry_;
    std::set<Square> blocked_;
    std::vector<Element> elements_;
    std::map<std::pair<std::string, Side>, Mover> movers_;
    std::vector<std::unique_ptr<Reach>> reaches_;
    std::size_t memory_left_;
};

/// `w` or `b`.
inline std::string_view side_letter(Side side) {
    return side == Side::white ? "w" : "b";
}

}  // namespace foray::lg
