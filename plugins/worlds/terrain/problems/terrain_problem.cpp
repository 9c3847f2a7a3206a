#include "all_goals_problem.hpp"

#include <foray/detail/quick_replay.hpp>

#include <unordered_map>
#include <utility>

namespace foray::terrain {
namespace {

/// One goal or none: a state is one word, and nodes sit in an array.
class SingleGoalProblem final : public AllGoalsProblem, public detail::QuickReplay {
public:
    using AllGoalsProblem::AllGoalsProblem;

    const void* capability(std::string_view wanted) const override {
        return wanted == detail::QuickReplay::id && !visits_by_action()
                   ? offer<detail::QuickReplay>(this, wanted)
                   : AllGoalsProblem::capability(wanted);
    }
    std::optional<Cost> cost_of(const Plan& plan) const override {
        return environment_->cost_along({plan[0].data(), plan.size()});
    }

    bool is_goal(State state) const override { return state[0] == finished_word() || goals().empty(); }
    std::uint64_t dense_state_count() const override { return board().square_count() + 1; }

    void successors(State state, Successors& out) const override {
        const Word from = state[0];
        if (visits_by_action()) {
            if (from == finished_word()) return;
            if (awaits_visit(from)) {
                out.add(finished_word(), visit_cost());
                if (!may_pass_over()) return;
            }
        }
        environment_->add_moves(from, out);
    }

    void predecessors(State state, Successors& out) const override {
        if (state[0] == board().square_count()) return out.add(board().index(goals()[0]), visit_cost());
        if (!visits_by_action() && environment_->is_symmetric()) return successors(state, out);
        environment_->for_each_move_into(state[0], [&](Word origin, Cost cost) {
            if (may_pass_over() || !awaits_visit(origin)) out.add(origin, cost);
        });
    }

    StateList goal_states() const override {
        StateList states;
        states.push_back(goals().empty() ? start_words_[0] : finished_word());
        return states;
    }

    Plan plan_along(std::span<const Square> route) const override {
        Plan plan;
        plan.reserve(route.size() + 1);
        for (const Square square : route) {
            plan.push_back(board().index(square));
            if (awaits_visit(board().index(square))) plan.push_back(finished_word());
            if (is_goal(plan.back())) break;
        }
        return plan;
    }

private:
    bool awaits_visit(Word index) const {
        return visits_by_action() && !goals().empty() && index == board().index(goals()[0]);
    }
};

/// Several goals: a bit for each remaining one follows the square.
class MultiGoalProblem final : public AllGoalsProblem {
public:
    MultiGoalProblem(const std::shared_ptr<const Environment>& environment, Square start,
                     std::vector<Square> targets, Visiting visiting)
        : AllGoalsProblem(environment, start, std::move(targets), visiting),
          is_goal_square_(board().square_count()) {
        start_words_.resize(1 + (goals().size() + 63) / 64);
        for (std::size_t goal = 0; goal < goals().size(); ++goal) {
            const std::uint32_t index = board().index(goals()[goal]);
            is_goal_square_[index] = true;
            const GoalBit bit = bits_[index] = {1 + goal / 64, Word{1} << (goal % 64)};
            start_words_[bit.word] |= bit.mask;
        }
        if (!visits_by_action()) visit_here(start_words_);
    }

    bool is_goal(State state) const override {
        return std::all_of(state.begin() + 1, state.end(), [](Word bits) { return bits == 0; });
    }

    void successors(State state, Successors& out) const override {
        if (remains(state, state[0])) {
            visit_here(out.add(state, visit_cost()));
            if (!may_pass_over()) return;
        }
        environment_->for_each_move(state[0], [&](Word to, Cost cost) {
            const std::span<Word> next = out.add(state, cost);
            next[0] = to;
            if (!visits_by_action()) visit_here(next);
        });
    }

    void predecessors(State state, Successors& out) const override {
        const GoalBit here = bit_at(state[0]);
        const bool was_visited = here.mask != 0 && !remains(state, state[0]);
        if (was_visited && visits_by_action()) out.add(state, visit_cost())[here.word] |= here.mask;
        for (const auto [origin, cost] : origins(state[0])) {
            const Word from = board().index(origin);
            if (remains(state, from) && !may_pass_over()) continue;
            out.add(state, cost)[0] = from;
            if (!was_visited || visits_by_action()) continue;
            const std::span<Word> unvisited = out.add(state, cost);
            unvisited[0] = from;
            unvisited[here.word] |= here.mask;
        }
    }

    StateList goal_states() const override {
        StateList states(start_words_.size());
        std::vector<Word> state(start_words_.size());
        for (const Square goal : goals()) {
            state[0] = board().index(goal);
            states.push_back(state);
        }
        return states;
    }

    Plan plan_along(std::span<const Square> route) const override {
        Plan plan(start_words_.size());
        plan.reserve(route.size() + goals().size());
        std::vector<Word> state = start_words_;
        for (const Square square : route) {
            state[0] = board().index(square);
            if (visits_by_action() && remains(state, state[0])) plan.push_back(state);
            visit_here(state);
            plan.push_back(state);
            if (is_goal(state)) break;
        }
        return plan;
    }

private:
    struct GoalBit {
        std::size_t word = 1;
        Word mask = 0;  ///< 0 for a square that is no goal.
    };

    GoalBit bit_at(Word index) const { return is_goal_square_[index] ? bits_.at(index) : GoalBit{}; }

    bool remains(State state, Word index) const {
        const GoalBit bit = bit_at(index);
        return (state[bit.word] & bit.mask) != 0;
    }

    void visit_here(std::span<Word> state) const {
        const GoalBit bit = bit_at(state[0]);
        state[bit.word] &= ~bit.mask;
    }

    std::vector<bool> is_goal_square_;
    std::unordered_map<Word, GoalBit> bits_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(const std::shared_ptr<const Environment>& environment, Square start,
                                      std::vector<Square> goals, Visiting visiting) {
    settle_goals(goals);
    if (environment->costs() != nullptr && goals.size() > environment->costs()->most_legs())
        throw InputError("the costs of this map cannot be added up over so many goals");
    if (goals.size() > 1)
        return std::make_unique<MultiGoalProblem>(environment, start, std::move(goals), visiting);
    return std::make_unique<SingleGoalProblem>(environment, start, std::move(goals), visiting);
}

}  // namespace foray::terrain
