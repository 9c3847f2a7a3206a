#include "../octile_map.hpp"
#include "corner_hierarchy.hpp"
#include "general_hierarchy.hpp"

#include <foray/fixed_graph.hpp>
#include <foray/general_terrain.hpp>
#include <foray/octile.hpp>
#include <foray/searcher.hpp>

namespace foray::hierarchy {
namespace {

constexpr std::uint64_t max_states = std::uint64_t{1} << 30U;

std::string_view why_unfit(const Problem& problem) {
    if (const Terrain* terrain = general_terrain(problem)) {
        if (terrain->goals().size() != 1) return "it needs exactly one goal";
        constexpr std::size_t leaper_strides = 64;
        constexpr std::size_t max_rider_moves = std::size_t{1} << 22U;
        const std::size_t strides = terrain->strides().size();
        if (strides > leaper_strides && strides * terrain->board().square_count() > max_rider_moves)
            return "the piece has too many moves on a board of this size; it is for leapers";
        return {};
    }
    if (problem.as<FixedGraph>() == nullptr || problem.as<Predecessors>() == nullptr ||
        problem.dense_state_count() == 0)
        return "it needs a board, grid or map with one goal and no battery, or a graph with one goal to "
               "reach";
    return problem.dense_state_count() > max_states ? "it takes at most 2^30 states" : "";
}

template <class Tables, class... Inputs>
const Tables& tables(Search& search, char kind, const Inputs&... inputs) {
    const Options& options = search.options();
    std::string key(1, kind);
    for (const auto& [name, value] : options.entries()) key.append(name).append(value);
    return cached(search, key, [&] {
        Effort effort{{}, {}, search.shared(key, [] { return std::shared_ptr<Contraction>(); })};
        if (options.has("effort")) effort.seconds = options.real("effort");
        if (options.has("table")) effort.top = static_cast<NodeId>(options.integer("table"));
        Tables built(search, inputs..., effort);
        effort.so_far.reset();
        return built;
    });
}

Plan plan_on_terrain(Search& search, const Terrain& terrain) {
    const Board& board = terrain.board();
    const Square start = terrain.start_square();
    const Square goal = terrain.goals()[0];
    Plan plan;
    if (why_no_octile_map(search.problem()).empty()) {
        const Land land(board, search.problem().as<LandCells>()->land_cells());
        plan = tables<CornerHierarchy>(search, 'c', land).route(search, land, start, goal);
    } else {
        StateList goals;
        goals.push_back(board.index(goal));
        plan = tables<GeneralHierarchy>(search, 'g').route(search, board.index(start), goals);
    }
    if (!plan.empty() && terrain.visit_cost() > 0) plan.push_back(board.square_count());
    return plan;
}

Plan plan_on_graph(Search& search) {
    const Problem& problem = search.problem();
    return tables<GeneralHierarchy>(search, 'g')
        .route(search, static_cast<Place>(problem.start()[0]), problem.as<Predecessors>()->goal_states());
}

class HierarchySearch final : public Searcher {
public:
    /// One query never repays the set-up, so it is not taken unasked.
    Fit fit(const Task& task) const override {
        if (const std::string_view reason = why_unfit(task.problem()); !reason.empty())
            return Fit::refuse(std::string(reason));
        return {Promise::complete | Promise::optimal};
    }

    void run(Search& search) const override {
        const Terrain* const terrain = general_terrain(search.problem());
        Plan plan = terrain != nullptr ? plan_on_terrain(search, *terrain) : plan_on_graph(search);
        if (!plan.empty()) search.found(std::move(plan));
    }
};

}  // namespace
}  // namespace foray::hierarchy

FORAY_PLUGIN(registrar) {
    using foray::OptionType;
    registrar.add<foray::hierarchy::HierarchySearch>(
        {.name = "hierarchy",
         .summary =
             "A contraction hierarchy: seconds of set-up for each map or graph, then microseconds a query",
         .options =
             {{.name = "effort",
               .type = OptionType::real,
               .summary = "roughly the seconds that contraction may take, such as 0.5; by default in "
                          "proportion to the map",
               .minimum = 0,
               .maximum = 1e6},
              {.name = "table",
               .type = OptionType::integer,
               .summary =
                   "the nodes in the table of distances, which takes 8 bytes a pair; by default up to 3584",
               .minimum = 0,
               .maximum = 32768}},
         .promises =
             "Complete and optimal, for one goal on boards, grids and maps, and for the nearest goal of a "
             "graph. Counts the nodes of the hierarchy, and each distance that it looks up."});
}
