#include "puzzle.hpp"

#include "named_goals.hpp"

#include <foray/fingerprint.hpp>
#include <foray/tiles.hpp>

#include <array>
#include <bit>
#include <cstdlib>
#include <map>
#include <mutex>
#include <utility>

namespace foray::tiles {
namespace {

/// For each tile, its cell.
std::vector<int> cells_of(const Arrangement& arrangement) {
    std::vector<int> cells(arrangement.tiles.size());
    for (int cell = 0; cell < std::ssize(cells); ++cell) cells[arrangement.tiles[cell]] = cell;
    return cells;
}

/// One object for each goal, even across files. The latest outlives its puzzles, as a program may open the
/// next board only after it has dropped the last.
std::shared_ptr<const void> space_of(const Arrangement& goal) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const void>> spaces;
    static std::shared_ptr<const void> latest;
    const std::scoped_lock lock(mutex);
    std::erase_if(spaces, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const void>& known = spaces[written(goal)];
    latest = known.lock();
    if (!latest) known = latest = std::make_shared<char>();
    return latest;
}

class Puzzle final : public Problem,
                     public Tiles,
                     public Predecessors,
                     public Solvability,
                     public Fingerprint {
public:
    Puzzle(const Arrangement& start, const Arrangement& goal)
        : Tiles(start.width, start.height),
          start_(packed(start)),
          goal_(packed(goal)),
          homes_(cells_of(goal)),
          space_(space_of(goal)),
          suitable_goals_(can_reach(start, goal) ? "" : suitable_goals(start)) {
        for (int cell = 0; cell < cell_count(); ++cell) {
            Neighbours& around = neighbours_.emplace_back();
            if (cell >= width()) around.add(cell - width());
            if (cell + width() < cell_count()) around.add(cell + width());
            if (cell % width() > 0) around.add(cell - 1);
            if (cell % width() + 1 < width()) around.add(cell + 1);
        }
    }

    const void* capability(std::string_view wanted) const override {
        return offer<Tiles, Predecessors, Solvability, Fingerprint>(this, wanted);
    }

    State start() const override { return start_; }
    bool is_goal(State state) const override { return state[0] == goal_[0] && same_state(state, goal_); }
    CostRange cost_range() const override { return {1, 1}; }
    int home_of(int tile) const override { return homes_[tile]; }
    std::shared_ptr<const void> space() const override { return space_; }

    void describe_space(Digest& digest) const override {
        digest.add("tiles");
        digest.add(width());
        digest.add(homes_);
    }

    void successors(State state, Successors& out) const override {
        if (state.size() > 1) return wide_successors(state, out);
        const Word tiles = state[0];
        // Subtracting 1 from every cell borrows first in the lowest one that is zero.
        constexpr Word ones = 0x1111'1111'1111'1111;
        const int blank = std::countr_zero((tiles - ones) & ~tiles & ones << 3U) / 4;
        const Neighbours around = neighbours_[blank];
        Word* entry = out.append(around.count);
        for (std::size_t index = 0; index < around.count; ++index) {
            const unsigned origin = 4U * around.cells[index];
            const Word tile = tiles >> origin & 0xFU;
            *entry++ = 1;
            *entry++ = tiles ^ tile << origin ^ tile << 4U * blank;
        }
    }

    void predecessors(State state, Successors& out) const override { successors(state, out); }

    StateList goal_states() const override {
        StateList states(goal_.size());
        states.push_back(goal_);
        return states;
    }

    std::string state_name(State state) const override {
        const std::string gap = cell_count() <= 10 && width() >= 3 ? "" : ",";
        std::string name;
        for (int cell = 0; cell < cell_count(); ++cell) {
            if (cell > 0) name += cell % width() == 0 ? "/" : gap;
            const int tile = tile_at(state, cell);
            name += tile == 0 ? "_" : std::to_string(tile);
        }
        return name;
    }

    std::string action_name(State from, State to) const override {
        const int shift = blank_cell(to) - blank_cell(from);
        return shift == -1 ? "L" : shift == 1 ? "R" : shift < 0 ? "U" : "D";
    }

    std::string why_unsolvable(Context& /*context*/) const override {
        if (suitable_goals_.empty()) return {};
        return "the board has the wrong parity for the goal " + state_name(goal_) + "; it suits " +
               suitable_goals_;
    }
    bool is_too_large_to_exhaust() const override { return true; }

private:
    /// In the order up, down, left, right.
    struct Neighbours {
        std::array<std::uint8_t, 4> cells{};
        std::uint32_t count = 0;

        void add(int cell) { cells[count++] = static_cast<std::uint8_t>(cell); }
    };

    /// Puts a tile on an empty cell, or takes it off again.
    void toggle(std::span<Word> state, int cell, int tile) const {
        const int bit = cell * bits_per_cell();
        state[bit / 64] ^= static_cast<Word>(tile) << bit % 64;
    }

    std::vector<Word> packed(const Arrangement& arrangement) const {
        std::vector<Word> state((cell_count() * bits_per_cell() + 63) / 64);
        for (int cell = 0; cell < cell_count(); ++cell) toggle(state, cell, arrangement.tiles[cell]);
        return state;
    }

    int blank_cell(State state) const {
        int cell = 0;
        while (tile_at(state, cell) != 0) ++cell;
        return cell;
    }

    [[gnu::noinline]] void wide_successors(State state, Successors& out) const {
        const int blank = blank_cell(state);
        const Neighbours& around = neighbours_[blank];
        for (const int origin : std::span(around.cells).first(around.count)) {
            const std::span<Word> next = out.add(state, 1);
            toggle(next, origin, tile_at(state, origin));
            toggle(next, blank, tile_at(state, origin));
        }
    }

    std::vector<Word> start_;
    std::vector<Word> goal_;
    std::vector<int> homes_;
    std::shared_ptr<const void> space_;
    std::vector<Neighbours> neighbours_;
    std::string suitable_goals_;  ///< Empty if the puzzle is solvable.
};

}  // namespace

std::string written(const Arrangement& arrangement) {
    std::string text;
    for (int cell = 0; cell < std::ssize(arrangement.tiles); ++cell)
        text += (cell == 0                       ? ""
                 : cell % arrangement.width == 0 ? "/"
                                                 : ",") +
                std::to_string(arrangement.tiles[cell]);
    return text;
}

// A slide is one swap and moves the blank one cell, so swaps and the blank's distance keep their joint
// parity. Half of all arrangements have each parity, and all of the same parity are connected.
bool can_reach(const Arrangement& start, const Arrangement& goal) {
    const std::vector<int> homes = cells_of(goal);
    const int blank = cells_of(start)[0];
    int parity = std::abs(blank / start.width - homes[0] / start.width) +
                 std::abs(blank % start.width - homes[0] % start.width);
    for (std::size_t later = 0; later < homes.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            parity += homes[start.tiles[earlier]] > homes[start.tiles[later]] ? 1 : 0;
    }
    return parity % 2 == 0;
}

std::unique_ptr<Problem> make_puzzle(const Arrangement& start, const Arrangement& goal) {
    return std::make_unique<Puzzle>(start, goal);
}

}  // namespace foray::tiles
