#include "spread.hpp"

#include <foray/detail/bands.hpp>
#include <foray/toolkit/bucket_queue.hpp>

#include <array>
#include <utility>

namespace foray::terrain {
namespace {

using detail::Bands;

/// In the place of Bands, for any costs: each cell is a band of its own.
struct SortedQueue : BucketQueue<true> {
    explicit SortedQueue(CostRange costs) : BucketQueue(costs.greatest, std::pmr::new_delete_resource()) {}

    static Cost width() { return 0; }
    static void skip_empty() {}
    Cost take(std::array<NodeId, 1>& band) {
        const Queued first = pop();
        band[0] = first.node;
        return first.priority;
    }
};

/// `for_each_move(cell, visit)` calls `visit(next, cost)`.
template <class Queue, class Band, class ForEachMove>
[[gnu::flatten]] void spread_out(detail::Spread& spread, Queue queue, Band band,
                                 std::span<const NodeId> roots, ForEachMove for_each_move,
                                 const std::function<void()>& poll) {
    Cost* const costs = spread.costs.data();
    std::uint32_t* const parents = spread.parents.get();
    for (const NodeId root : roots) {
        if (std::exchange(costs[root], 0) != 0) queue.push(0, root);
    }
    const Cost band_width = queue.width();
    for (std::size_t taken = 0; !queue.empty();) {
        queue.skip_empty();
        const Cost radius = queue.take(band);
        for (const NodeId cell : band) {
            if (++taken % 1024 == 0) poll();
            const Cost here = costs[cell];
            if (here < radius) continue;
            for_each_move(cell, [&](Word next, Cost cost) {
                const Cost known = costs[next];
                if (here + cost >= known) return;
                costs[next] = here + cost;
                parents[next] = cell;
                if (((here + cost) ^ known) >= band_width) queue.push(here + cost, static_cast<NodeId>(next));
            });
        }
    }
}

}  // namespace

detail::Spread spread(const Environment& environment, std::span<const Square> roots,
                      detail::Spread::Direction direction, const std::function<void()>& poll) {
    const Board& board = environment.board();
    detail::Spread spread{
        std::vector(board.square_count(), infinite_cost),
        std::make_unique_for_overwrite<std::uint32_t[]>(board.square_count()),  // NOLINT(*-avoid-c-arrays)
        environment.cost_unit()};
    std::vector<NodeId> indices;
    for (const Square root : roots) indices.push_back(board.index(root));
    const auto run = [&](auto for_each_move) {
        const CostRange range = environment.cost_range();
        std::pmr::memory_resource* const memory = std::pmr::new_delete_resource();
        if (suits_bands(range))
            return spread_out(spread, Bands(range, memory), Bands::Band(memory), indices, for_each_move,
                              poll);
        spread_out(spread, SortedQueue(range), std::array<NodeId, 1>{}, indices, for_each_move, poll);
    };
    if (direction == detail::Spread::Direction::from_roots || environment.is_symmetric()) {
        run([&](Word cell, auto visit) { environment.for_each_move(cell, visit); });
    } else {
        run([&](Word cell, auto visit) { environment.for_each_move_into(cell, visit); });
    }
    return spread;
}

}  // namespace foray::terrain
