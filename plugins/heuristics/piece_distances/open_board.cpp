#include "farthest_goal.hpp"
#include "heuristics.hpp"
#include "plane_distance.hpp"

#include <foray/heuristic.hpp>
#include <foray/toolkit/nodes.hpp>

#include <deque>
#include <functional>
#include <queue>

namespace foray::distances {
namespace {

/// Exact distances to one goal on the empty board, by the piece's declared strides, so that a hopper needs no
/// hurdles. They are worked out no further than asked, and only until `most_strides` have been tried. Squares
/// beyond that all get the least distance that any of them could have, which keeps the answers consistent.
class BackwardDijkstra {
public:
    BackwardDijkstra(Context& context, const Terrain& terrain, Square goal, std::size_t most_strides)
        : context_(context),
          board_(terrain.board()),
          strides_(terrain.strides()),
          cheapest_(context.problem().cost_range().least),
          strides_left_(static_cast<std::int64_t>(most_strides)),
          nodes_(1, context.memory()),
          queue_(std::pmr::polymorphic_allocator<Entry>(context.memory())) {
        relax(goal, 0);
    }

    Cost distance(Square square) {
        const Word index = board_.index(square);
        while (true) {
            const NodeId id = nodes_.find({&index, 1});
            const Cost known = id == no_node ? infinite_cost : nodes_[id].g;
            const Cost least_unsettled = queue_.empty() ? infinite_cost : queue_.top().first + cheapest_;
            if (known <= least_unsettled || strides_left_ < 0) return std::min(known, least_unsettled);
            expand_next();
        }
    }

private:
    using Entry = std::pair<Cost, NodeId>;

    void relax(Square square, Cost distance) {
        const Word index = board_.index(square);
        const NodeId id = nodes_.obtain({&index, 1});
        if (distance < nodes_[id].g) queue_.emplace(nodes_[id].g = distance, id);
    }

    void expand_next() {
        const auto [distance, id] = queue_.top();
        queue_.pop();
        if (distance > nodes_[id].g) return;
        if (id % 256 == 0) context_.poll();
        strides_left_ -= std::ssize(strides_);
        const Square target = board_.square(static_cast<std::uint32_t>(nodes_.state(id)[0]));
        for (const auto [offset, cost] : strides_) {
            if (board_.contains(target + -offset)) relax(target + -offset, distance + cost);
        }
    }

    Context& context_;
    const Board& board_;
    std::span<const Stride> strides_;
    Cost cheapest_;
    std::int64_t strides_left_;
    HashedNodes nodes_;
    std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>> queue_;
};

class OpenBoard final : public Heuristic {
public:
    /// Manhattan and octile rank higher, as they are quicker where they hold.
    static Fit fit(const Task& task) {
        const auto* terrain = task.problem().as<Terrain>();
        return fit_on_terrain(task, Promise::consistent,
                              terrain != nullptr && terrain->goals().size() == 1 ? 30 : 0);
    }

    explicit OpenBoard(Context& context)
        : terrain_(*context.problem().as<Terrain>()),
          plane_(PlaneDistance::of(context)),
          near_(context.memory()) {
        // Enough for a knight on 90x90. On larger boards the plane's distance takes over close to the goal.
        constexpr std::size_t many_strides = std::size_t{1} << 16U;
        constexpr std::size_t few_strides = std::size_t{1} << 11U;
        const std::size_t goals = terrain_.goals().size();
        const bool covers_board = terrain_.board().square_count() * terrain_.strides().size() <=
                                  many_strides / std::max<std::size_t>(goals, 1);
        for (const Square goal : terrain_.goals())
            near_.emplace_back(context, terrain_, goal,
                               (covers_board || !plane_.is_sharp() ? many_strides : few_strides) / goals);
    }

    Cost estimate(State state) override {
        return farthest_goal(terrain_, state, [&](Square here, std::size_t goal) {
            const Cost far = plane_(terrain_.goals()[goal] - here);
            return far == infinite_cost ? far : std::max(far, near_[goal].distance(here));
        });
    }

private:
    const Terrain& terrain_;
    const PlaneDistance& plane_;
    std::pmr::deque<BackwardDijkstra> near_;
};

}  // namespace

void add_open_board(Registrar& registrar) {
    add_heuristic<OpenBoard>(
        registrar, {.name = "open-board",
                    .summary = "The piece's distance to the farthest remaining goal with nothing in the way",
                    .promises = "Consistent for every piece, hoppers included."});
}

}  // namespace foray::distances
