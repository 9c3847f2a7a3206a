#include "environment_problem.hpp"

#include <set>

namespace foray::terrain {

const void* EnvironmentProblem::common_capability(std::string_view wanted) const {
    if (wanted == Environment::id) return environment_.get();
    if (wanted != CellCosts::id)
        return offer<Solvability, Relaxation, Fingerprint, detail::MapHistory, detail::Water>(this, wanted);
    const MoveCosts* costs = environment_->costs();
    return costs != nullptr && costs->has_cell_costs() ? offer<CellCosts>(costs, wanted) : nullptr;
}

CostRange EnvironmentProblem::with_unit_action(CostRange costs) const {
    return {std::min(costs.least, cost_unit()), std::max(costs.greatest, cost_unit())};
}

std::string EnvironmentProblem::move_name(Square from, Square to) const {
    if (from == to) return "V";
    const std::string name = environment_->piece().move_name(to - from);
    return name.empty() ? environment_->layout().name(to) : name;
}

std::vector<Move> EnvironmentProblem::origins(Word index) const {
    std::vector<Move> found;
    environment_->moves_into(environment_->board().square(static_cast<std::uint32_t>(index)), found);
    return found;
}

void settle_goals(std::vector<Square>& goals) {
    if (goals.size() > 1) {
        std::set<Square> seen;
        std::erase_if(goals, [&](Square goal) { return !seen.insert(goal).second; });
    }
    if (goals.size() > max_goals) throw InputError("there are more goals than the limit of 10,000");
}

}  // namespace foray::terrain
