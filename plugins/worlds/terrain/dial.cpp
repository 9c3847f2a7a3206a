// Dijkstra's algorithm from both ends, with buckets in place of a priority queue, after R. Dial.
#include "dial.hpp"

#include "environment.hpp"
#include "spread.hpp"

#include <foray/detail/bands.hpp>
#include <foray/detail/taut_route.hpp>
#include <foray/general_terrain.hpp>
#include <foray/searcher.hpp>
#include <foray/toolkit/bucket_queue.hpp>

#include <limits>

namespace foray::terrain {
namespace {

/// The cheapest route so far, by a cell that both searches have reached.
struct Meeting {
    Cost cost = infinite_cost;
    Word cell = 0;
};

/// The search from one end. It keeps no parents: the costs show the way back.
class Wave {
public:
    Wave(Search& search, const Environment& environment, Word root)
        : search_(search),
          environment_(environment),
          width_(environment.board().width()),
          last_cell_(environment.board().square_count() - 1),
          nodes_(search.borrow_nodes(search.problem().dense_state_count())),
          queue_(search.problem().cost_range(), search.memory()),
          band_(search.memory()),
          improved_(search.memory()) {
        if (nodes_.nodes == nullptr) search.expect_memory(std::numeric_limits<std::size_t>::max());
        nodes_.nodes[root] = {0, no_node, nodes_.fresh_mark};
        queue_.push(0, static_cast<NodeId>(root));
    }

    std::size_t frontier() const { return queue_.size(); }

    /// Expands a band. False if there is none, or the radii add up to the meeting's cost.
    template <class ForEachMove>
    [[gnu::flatten, gnu::noinline]] bool advance(const Wave& other, Meeting& meeting,
                                                 ForEachMove for_each_move) {
        if (queue_.empty()) return false;
        queue_.skip_empty();
        const Cost radius = radius_ = queue_.take(band_);
        if (radius + other.radius_ >= meeting.cost) return false;
        const std::span<const NodeId> band = band_;
        const NodeArray nodes = nodes_;
        const NodeArray other_nodes = other.nodes_;
        const Cost band_width = queue_.width();
        for (std::size_t place = 0; place < band.size(); ++place) {
            if (place + lookahead < band.size()) prefetch(band[place + lookahead], other_nodes);
            const Word cell = band[place];
            const Cost g = nodes.nodes[cell].g;
            if (g < radius) continue;
            if (const Cost through = g + cost_in(other_nodes, cell); through < meeting.cost)
                meeting = {through, cell};

            // Which moves are improvements cannot be predicted, so nothing here branches on it.
            if (improved_.size() < count_ + most_moves) improved_.resize(2 * (count_ + most_moves));
            Queued* end = &improved_[count_];
            std::size_t generated = 0;
            for_each_move(cell, [&](Word next, Cost cost) {
                const Cost known = cost_in(nodes, next);
                const Cost least = std::min(known, g + cost);
                nodes.nodes[next].g = least;
                nodes.nodes[next].mark = nodes.fresh_mark;
                *end = {least, static_cast<NodeId>(next)};
                end += (least ^ known) < band_width ? 0 : 1;
                ++generated;
            });
            count_ = static_cast<std::size_t>(end - improved_.data());
            search_.count_expansion({&cell, 1}, g, 0, generated);
        }
        for (const auto [cost, cell] : std::span(improved_).first(std::exchange(count_, 0))) {
            queue_.push(cost, cell);
        }
        return true;
    }

    /// Adds the cells after this one on a way to the root, given the moves in the opposite direction.
    template <class ForEachMove>
    void add_way_back(Plan& plan, Word cell, ForEachMove for_each_move) const {
        while (const Cost g = cost_in(nodes_, cell)) {
            const Word last = cell;
            for_each_move(last, [&](Word next, Cost cost) {
                if (cell == last && cost_in(nodes_, next) + cost == g) cell = next;
            });
            if (cell == last)
                throw PluginError("the piece's moves into a square are not those that lead there");
            plan.push_back(cell);
        }
    }

private:
    static constexpr std::size_t lookahead = 6;
    static constexpr std::size_t most_moves = Environment::most_tabled_strides;

    [[gnu::always_inline]] void prefetch(Word cell, NodeArray other_nodes) const {
        __builtin_prefetch(&other_nodes.nodes[cell]);
        for (const Word near : {cell - width_, cell, cell + width_}) {
            __builtin_prefetch(&nodes_.nodes[std::min(near - 1, last_cell_)]);
            __builtin_prefetch(&nodes_.nodes[std::min(near + 1, last_cell_)]);
            environment_.prefetch(std::min(near, last_cell_));
        }
    }

    static Cost cost_in(NodeArray nodes, Word cell) {
        const Node& node = nodes.nodes[cell];
        const Cost is_stale = -static_cast<Cost>(node.mark != nodes.fresh_mark);
        return (node.g & ~is_stale) | (infinite_cost & is_stale);
    }

    Search& search_;
    const Environment& environment_;
    Word width_;
    Word last_cell_;
    NodeArray nodes_;
    detail::Bands queue_;
    detail::Bands::Band band_;
    std::pmr::vector<Queued> improved_;  ///< The first `count_` are still to be queued.
    std::size_t count_ = 0;
    Cost radius_ = 0;  ///< Every cell that costs less has been expanded.
};

/// Empty if there is none.
Plan cheapest_plan(Search& search, const Environment& environment, Word start, Word goal) {
    const auto out_of = [&](Word cell, auto visit) { environment.for_each_move(cell, visit); };
    const auto into = [&](Word cell, auto visit) { environment.for_each_move_into(cell, visit); };

    Wave forward(search, environment, start);
    Wave backward(search, environment, goal);
    Meeting meeting;
    for (bool goes_on = true; goes_on;) {
        search.count_frontier(forward.frontier() + backward.frontier());
        goes_on = forward.frontier() <= backward.frontier() ? forward.advance(backward, meeting, out_of)
                                                            : backward.advance(forward, meeting, into);
    }
    Plan plan;
    if (meeting.cost == infinite_cost) return plan;
    plan.push_back(meeting.cell);
    forward.add_way_back(plan, meeting.cell, into);
    plan.reverse();
    backward.add_way_back(plan, meeting.cell, out_of);
    return plan;
}

/// Whether most cells, by a sample, are well dearer than the cheapest. A heuristic must take them all for
/// that cheap, and then saves fewer expansions than it costs.
bool defies_heuristics(const Environment& environment) {
    constexpr Word samples = 64;
    constexpr Word scatter = 0x9E3779B1;
    const MoveCosts& costs = *environment.costs();

    int balance = 0;
    for (Word sample = 0; sample < samples; ++sample) {
        const Word cell =
            static_cast<std::uint32_t>(sample * scatter) * environment.board().square_count() >> 32U;
        if (environment.layout().cells[cell] != cell::wall)
            balance += 2 * costs.entering(cell) >= 3 * costs.least_entering() ? 1 : -3;
    }
    return balance > 0;
}

class Dial final : public Searcher {
public:
    Fit fit(const Task& task) const override {
        const Problem& problem = task.problem();
        const auto* environment = problem.as<Environment>();
        const Terrain* terrain = general_terrain(problem);
        if (environment == nullptr || terrain == nullptr ||
            problem.space() != environment->history().space() || terrain->goals().size() != 1 ||
            terrain->visit_cost() > 0)
            return Fit::refuse("it needs a board, maze or map with one goal to land on");
        if (!environment->is_tabled_both_ways())
            return Fit::refuse("it needs a piece with at most eight moves, each of which can be taken back");
        if (!suits_bands(problem.cost_range()))
            return Fit::refuse("it needs moves that cost less than 1,024 times the cheapest");
        // On a small map time hardly matters, and A* is the algorithm that people know.
        constexpr std::size_t large_map = std::size_t{1} << 14U;
        const bool is_best = environment->costs() != nullptr &&
                             environment->board().square_count() >= large_map &&
                             defies_heuristics(*environment);
        return {Promise::complete | Promise::optimal, is_best ? 20 : 0};
    }

    void run(Search& search) const override {
        const Environment& environment = *search.problem().as<Environment>();
        const Word goal = environment.board().index(general_terrain(search.problem())->goals()[0]);
        Plan plan = cheapest_plan(search, environment, search.problem().start()[0], goal);
        if (plan.empty()) return;
        if (search.options().text("ties") == "straight")
            plan = detail::TautRoute(search, *geometry_of(search.problem()), std::move(plan)).pulled();
        search.found(std::move(plan));
    }
};

}  // namespace

void add_dial(Registrar& registrar) {
    registrar.add<Dial>(
        {.name = "dial",
         .summary = "Uniform-cost search from both ends in unsorted buckets, for maps of uneven costs",
         .options = {{.name = "ties",
                      .type = OptionType::choice,
                      .fallback = "first",
                      .summary = "of the cheapest routes, the first found or a straight one",
                      .choices = {"first", "straight"}}},
         .promises = "Complete and optimal, for one goal on boards, mazes and maps, and a piece with at most "
                     "eight moves."});
}

}  // namespace foray::terrain
