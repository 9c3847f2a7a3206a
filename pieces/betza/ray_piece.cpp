#include "ray_piece.hpp"

#include <foray/detail/piece_note.hpp>

#include <algorithm>
#include <utility>

namespace foray::betza {
namespace {

Steps straight_steps(const std::vector<Ray>& rays) {
    Steps steps;
    for (const Ray& ray : rays) {
        if (ray.approach.empty()) steps.push_back(ray.step);
    }
    return steps;
}

/// Rounding towards the origin makes the knight's one square the horse's leg.
bool is_leap_clear(const Board& board, Square from, Offset leap) {
    const int length = std::max(std::abs(leap.dx), std::abs(leap.dy));
    for (int part = 1; part < length; ++part) {
        if (board.obstructs(from + Offset{leap.dx * part / length, leap.dy * part / length})) return false;
    }
    return true;
}

enum class Time { forward, backward };

void slide(const Board& board, Square square, const Ray& ray, Time time, std::vector<Move>& out) {
    const Offset leap = ray.step.offset;
    for (int left = ray.step.range; left > 0; --left) {
        const Square next = square + (time == Time::forward ? leap : -leap);
        if (board.obstructs(next)) return;
        if (ray.manner == Manner::lame && !is_leap_clear(board, time == Time::forward ? square : next, leap))
            return;
        if (board.is_open(next)) out.push_back({next});
        square = next;
    }
}

void hop(const Board& board, Square square, const Ray& ray, Time time, std::vector<Move>& out) {
    const Offset leap = time == Time::forward ? ray.step.offset : -ray.step.offset;
    const bool is_grasshopper = ray.manner == Manner::grasshopper;
    // Played backwards, a grasshopper hops at once and then slides on.
    if (is_grasshopper && time == Time::backward && board.is_open(square + leap)) return;
    const bool lands_at_once = is_grasshopper && time == Time::forward;
    bool has_hopped = false;
    bool may_land = false;
    for (int left = ray.step.range; left > 0 && board.contains(square + leap); --left) {
        square = square + leap;
        if (!board.is_open(square)) {
            if (has_hopped && board.obstructs(square)) return;
            has_hopped = may_land = true;
        } else if (may_land) {
            out.push_back({square});
            may_land = !lands_at_once;
        }
    }
}

void bend(const Board& board, Square square, const Ray& ray, Time time, std::vector<Move>& out) {
    const auto is_approach_clear = [&](Square origin) {
        return std::ranges::none_of(ray.approach,
                                    [&](Offset offset) { return board.obstructs(origin + offset); });
    };
    if (time == Time::forward) {
        if (is_approach_clear(square)) slide(board, square + ray.corner(), ray, time, out);
        return;
    }
    for (int left = ray.step.range; left > 0; --left) {
        square = square + -ray.step.offset;
        if (board.obstructs(square)) return;
        const Square origin = square + -ray.corner();
        if (board.is_open(origin) && is_approach_clear(origin)) out.push_back({origin});
    }
}

bool hops(const Ray& ray) {
    return ray.manner == Manner::cannon || ray.manner == Manner::grasshopper;
}

void follow(const Board& board, Square square, const Ray& ray, Time time, std::vector<Move>& out) {
    (!ray.approach.empty() ? bend : hops(ray) ? hop : slide)(board, square, ray, time, out);
}

class RayPiece final : public Piece, public FirstLandings, public detail::PieceNote {
public:
    explicit RayPiece(Definition definition)
        : rays_(std::move(definition.rays)),
          unhindered_(straight_steps(rays_)),
          leaves_out_first_moves_(definition.leaves_out_first_moves) {}

    const void* capability(std::string_view wanted) const override {
        return leaves_out_first_moves_ ? offer<FirstLandings, detail::PieceNote>(this, wanted)
                                       : offer<FirstLandings>(this, wanted);
    }

    std::string note() const override {
        return "it is taken to have moved before, so its first moves (i) are left out";
    }

    void moves(const Board& board, Square from, std::vector<Move>& out) const override {
        walk(board, from, Time::forward, out);
    }

    bool moves_into(const Board& board, Square target, std::vector<Move>& out) const override {
        walk(board, target, Time::backward, out);
        return true;
    }

    std::vector<Stride> strides(int width, int height) const override {
        std::vector<Stride> strides = unhindered_.strides(width, height);
        for (const Ray& ray : rays_) {
            if (ray.approach.empty()) continue;
            const auto fits = [&](Offset offset) {
                return std::abs(offset.dx) < width && std::abs(offset.dy) < height;
            };
            Offset total = ray.corner() + ray.step.offset;
            for (int left = ray.step.range; left > 0 && fits(total); --left, total = total + ray.step.offset)
                strides.push_back({total});
        }
        std::ranges::sort(strides, {}, &Stride::offset);
        strides.erase(std::ranges::unique(strides, {}, &Stride::offset).begin(), strides.end());
        return strides;
    }

    /// No series of shorter moves replaces a hop or a bent move.
    void first_landings(const Board& board, Square from, std::vector<Move>& out) const override {
        for (const Ray& ray : rays_) {
            const bool is_series =
                ray.approach.empty() && !hops(ray) && board.is_open(from + ray.step.offset);
            if (is_series) {
                slide(board, from, {{ray.step.offset}, ray.manner}, Time::forward, out);
            } else {
                follow(board, from, ray, Time::forward, out);
            }
        }
    }

private:
    void walk(const Board& board, Square square, Time time, std::vector<Move>& out) const {
        const std::ptrdiff_t first = std::ssize(out);
        for (const Ray& ray : rays_) follow(board, square, ray, time, out);
        std::sort(out.begin() + first, out.end(), [](Move left, Move right) { return left.to < right.to; });
        const auto same_square = [](Move left, Move right) { return left.to == right.to; };
        out.erase(std::unique(out.begin() + first, out.end(), same_square), out.end());
    }

    std::vector<Ray> rays_;
    detail::PlainStepPiece unhindered_;
    bool leaves_out_first_moves_;
};

}  // namespace

std::unique_ptr<Piece> make_piece(Definition definition) {
    const auto is_plain = [](const Ray& ray) { return ray.manner == Manner::plain && ray.approach.empty(); };
    if (std::ranges::all_of(definition.rays, is_plain) && !definition.leaves_out_first_moves)
        return std::make_unique<detail::PlainStepPiece>(straight_steps(definition.rays));
    return std::make_unique<RayPiece>(std::move(definition));
}

}  // namespace foray::betza
