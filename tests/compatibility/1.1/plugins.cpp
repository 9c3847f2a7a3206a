// One component for each header that this release gave to plugins.
#include <foray/cell_costs.hpp>
#include <foray/disk_cache.hpp>
#include <foray/fingerprint.hpp>
#include <foray/first_landings.hpp>
#include <foray/fixed_graph.hpp>
#include <foray/geometry.hpp>
#include <foray/heuristic.hpp>
#include <foray/notes.hpp>
#include <foray/relaxation.hpp>
#include <foray/searcher.hpp>
#include <foray/toolkit/best_first.hpp>
#include <foray/toolkit/square_distances.hpp>
#include <foray/toolkit/step_piece.hpp>
#include <foray/toolkit/terrain_fit.hpp>
#include <foray/world.hpp>

#include <array>
#include <cstdio>

using namespace foray;

namespace {

/// Rides east and west, a hundred steps' cost for each square.
class Tram final : public Piece, public FirstLandings {
public:
    const void* capability(std::string_view wanted) const override {
        return offer<FirstLandings>(this, wanted);
    }
    void moves(const Board& board, Square from, std::vector<Move>& out) const override {
        for (const int way : {-1, 1}) {
            for (int far = 1; board.is_open(from + Offset{way * far, 0}); ++far)
                out.push_back({from + Offset{way * far, 0}, 100 * step_cost * far});
        }
    }
    std::vector<Stride> strides(int width, int /*height*/) const override {
        std::vector<Stride> strides;
        for (int far = 1; far < width; ++far) {
            for (const int way : {-1, 1}) strides.push_back({{way * far, 0}, 100 * step_cost * far});
        }
        return strides;
    }
    void first_landings(const Board& board, Square from, std::vector<Move>& out) const override {
        for (const int way : {-1, 1}) {
            if (board.is_open(from + Offset{way, 0})) out.push_back({from + Offset{way, 0}});
        }
    }
};

/// A* as tree search that never steps back. It notes what it sees of the board.
class TreeStar final : public Searcher {
public:
    bool takes_heuristic() const override { return true; }
    Fit fit(const Task& task) const override {
        const auto geometry = geometry_of(task.problem());
        const auto* costs = task.problem().as<CellCosts>();
        if (geometry && costs != nullptr) {
            add_note(task, "from " + geometry->square_name(geometry->position(task.problem().start())) +
                               " to a cell of " + std::to_string(costs->cost_of(geometry->goals()[0])) +
                               " among " + std::to_string(costs->least()) + " to " +
                               std::to_string(costs->greatest()));
        }
        if (geometry && !geometry->chargers().empty())
            add_note(task, "a charger on " + geometry->square_name(geometry->chargers()[0]));
        return {Promise::complete | Promise::optimal};
    }
    void run(Search& search) const override {
        best_first_search(search, {.ties = Ties::straight, .reopens = true}, CostPlusEstimate{},
                          {.skips_parent = true}, Duplicates::path);
    }
};

/// The costs to the top left corner, by the triangle inequality. It says when it works them out.
class Corner final : public HeuristicFactory {
public:
    Fit fit(const Task& task) const override { return fit_on_general_terrain(task, Promise::admissible); }

    std::unique_ptr<Heuristic> make(Context& context) const override {
        const Terrain& terrain = *general_terrain(context.problem());
        const Table& table = cached(context, "corner", [&] {
            std::fputs("measuring\n", stderr);
            report_setup(context, "measuring", 0);
            SquareDistances inward(context, terrain, SquareDistances::Direction::inward);
            inward.start_at(0);
            Table made;
            for (std::uint32_t square = 0; square < terrain.board().square_count(); ++square)
                made.costs.push_back(inward.distance(square));
            return made;
        });
        return std::make_unique<Estimate>(terrain, table);
    }

private:
    struct Table {
        std::vector<Cost> costs;
        void serialize(Archive& archive) { archive(costs); }
    };

    struct Estimate final : Heuristic {
        Estimate(const Terrain& on, const Table& known) : terrain(on), table(known) {}
        Cost estimate(State state) override {
            const auto cost = [&](Square square) { return table.costs[terrain.board().index(square)]; };
            return std::max<Cost>(cost(terrain.position(state)) - cost(terrain.goals()[0]), 0);
        }
        const Terrain& terrain;
        const Table& table;
    };
};

/// Ten rungs, climbed one at a time for 1 each.
class Ladder : public Problem, public Predecessors, public FixedGraph, public Fingerprint {
public:
    const void* capability(std::string_view wanted) const override {
        return offer<Predecessors, FixedGraph, Fingerprint>(this, wanted);
    }
    State start() const override { return {&start_, 1}; }
    bool is_goal(State state) const override { return state[0] == top; }
    Cost cost_unit() const override { return 1; }
    std::uint64_t dense_state_count() const override { return top + 1; }
    std::shared_ptr<const void> space() const override { return space_; }
    std::string state_name(State state) const override { return std::to_string(state[0]); }
    void successors(State state, Successors& out) const override {
        if (state[0] < top) out.add(state[0] + 1, 1);
    }
    void predecessors(State state, Successors& out) const override {
        if (state[0] > 0) out.add(state[0] - 1, 1);
    }
    StateList goal_states() const override {
        StateList states;
        states.push_back(top);
        return states;
    }
    void describe_space(Digest& digest) const override {
        digest.add(std::string_view("ladder"));
        digest.add(top);
    }

    static constexpr Word top = 10;

private:
    Word start_ = 0;
    std::shared_ptr<const void> space_ = std::make_shared<int>();
};

/// The same with a load, at 3 a rung. A second word says whether the climber has picked it up, for 1.
class LoadedLadder final : public Problem, public Relaxation {
public:
    const void* capability(std::string_view wanted) const override { return offer<Relaxation>(this, wanted); }
    State start() const override { return start_; }
    bool is_goal(State state) const override { return state[0] == Ladder::top; }
    Cost cost_unit() const override { return 1; }
    std::string state_name(State state) const override {
        return std::to_string(state[0]) + (state[1] != 0 ? "+" : "");
    }
    void successors(State state, Successors& out) const override {
        const std::array<Word, 2> next{state[0] + state[1], 1};
        if (!is_goal(state)) out.add(next, state[1] != 0 ? 3 : 1);
    }
    const Relaxed& relaxed() const override { return relaxed_; }

private:
    std::array<Word, 2> start_{};
    Relaxed relaxed_{
        .problems = {std::make_shared<Ladder>()}, .scale = 3 * same_scale, .keeps_actions = false};
};

class LadderWorld final : public World {
public:
    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        add_note(request, "the ladder has ten rungs");
        if (request.options().flag("loaded")) return one_problem(std::make_shared<LoadedLadder>());
        return one_problem(std::make_shared<Ladder>());
    }
};

/// Knows only the plain ladder.
class Rungs final : public HeuristicFactory {
public:
    Fit fit(const Task& task) const override {
        return task.problem().as<FixedGraph>() != nullptr ? Fit{Promise::admissible}
                                                          : Fit::refuse("no ladder");
    }
    std::unique_ptr<Heuristic> make(Context& context) const override {
        struct Estimate final : Heuristic {
            Cost estimate(State state) override { return top - static_cast<Cost>(state[0]); }
            Cost top = 0;
        };
        auto estimate = std::make_unique<Estimate>();
        estimate->top = preprocessed(context, "top", [] { return Cost{Ladder::top}; });
        return estimate;
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add<Tram>({.name = "old-tram", .summary = "A dear rider"});
    add_piece(registrar, {.name = "old-lance", .summary = "Rides forward"}, {{north, unlimited_range}});
    registrar.add<TreeStar>({.name = "old-tree-star", .summary = "A* without a closed set"});
    registrar.add<Corner>({.name = "old-corner", .summary = "One landmark"});
    registrar.add<Rungs>({.name = "old-rungs", .summary = "The rungs that remain"});
    registrar.add<LadderWorld>(
        {.name = "old-ladder",
         .summary = "Climb a ladder",
         .options = {{.name = "loaded", .type = OptionType::flag, .fallback = "false"}}});
}
