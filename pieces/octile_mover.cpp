#include <foray/detail/changing_map.hpp>
#include <foray/octile.hpp>
#include <foray/piece.hpp>

#include <array>

using namespace foray;

namespace {

constexpr std::array<Stride, 8> directions{{{north},
                                            {south},
                                            {east},
                                            {west},
                                            {north + east, diagonal_cost},
                                            {north + west, diagonal_cost},
                                            {south + east, diagonal_cost},
                                            {south + west, diagonal_cost}}};

/// A diagonal step passes two corners, of which up to `MostBlocked` may be blocked.
template <int MostBlocked>
class OctileMover final : public Piece, public OctileRule, public detail::LocalRule {
public:
    const void* capability(std::string_view wanted) const override {
        return MostBlocked == 0 ? offer<OctileRule, detail::LocalRule>(this, wanted)
                                : offer<detail::LocalRule>(this, wanted);
    }

    void moves(const Board& board, Square from, std::vector<Move>& out) const override {
        for (const auto [offset, cost] : directions) {
            const int blocked = int{board.obstructs(from + Offset{offset.dx, 0})} +
                                int{board.obstructs(from + Offset{0, offset.dy})};
            if (board.is_open(from + offset) && blocked <= MostBlocked) out.push_back({from + offset, cost});
        }
    }

    std::vector<Stride> strides(int /*width*/, int /*height*/) const override {
        return {directions.begin(), directions.end()};
    }
    bool is_reversible() const override { return true; }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add<OctileMover<0>>(
        {"octile-mover", "Eight directions, diagonals cost √2 and cut no corner; the default on maps"});
    registrar.add<OctileMover<1>>(
        {"octile-cutter", "Eight directions, diagonals cost √2 and may cut one blocked corner"});
    registrar.add<OctileMover<2>>(
        {"octile-squeezer", "Eight directions, diagonals cost √2 and may pass between two blocked corners"});
}
