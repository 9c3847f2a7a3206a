#include "checking/step_faults.hpp"

#include "run/moves.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::checking {
namespace {

std::string shortened_list(const std::vector<std::string>& names) {
    return joined(first_few(names, 12), " ");
}

/// Empty if nothing on the board explains it.
std::string fault_on_board(const Problem& problem, const Geometry& geometry, State state,
                           const std::string& action, std::optional<Square> aim,
                           const std::vector<std::string>& legal) {
    const Square square = geometry.position(state);
    const std::string here = geometry.square_name(square);
    const auto is_among = [&](const auto& squares) {
        return std::ranges::find(squares, square) != squares.end();
    };
    if (aim && !geometry.board().contains(*aim)) return "it leads over the edge from " + here;
    if (aim && !geometry.board().is_open(*aim))
        return fmt::format("it leads from {} to {}, which is blocked", here, geometry.square_name(*aim));
    if (aim && legal == std::vector<std::string>{"V"})
        return here + " is an unvisited goal, where the only action is V";

    const Terrain* terrain = general_terrain(problem);
    const bool is_visit = action == "v" && (terrain == nullptr || terrain->visit_cost() > 0);
    const bool is_recharge = action == "r" && !aim;
    if (is_visit && !is_among(geometry.remaining_goals(state)))
        return "there is no unvisited goal at " + here;
    if (is_recharge && geometry.chargers().empty()) return "the problem has no battery, or no charger";
    if (is_recharge && !is_among(geometry.chargers())) return "there is no charger at " + here;
    const bool needs_only_charge = (aim || is_visit || is_recharge) && !geometry.chargers().empty();
    return needs_only_charge && legal.empty() ? "the battery is empty at " + here : "";
}

}  // namespace

std::string why_illegal(const Problem& problem, const Vocabulary& vocabulary, State state,
                        std::string_view action, const std::vector<std::string>& legal) {
    if (const auto geometry = geometry_of(problem)) {
        const std::optional<Square> aim = vocabulary.aim_of(geometry->position(state), action);
        std::string fault = fault_on_board(problem, *geometry, state, lowered(action), aim, legal);
        if (!fault.empty()) return fault;
    }
    if (legal.empty()) return "there is no action from " + problem.state_name(state);
    return fmt::format("the actions from {} are {}", host::place_name(problem, state), shortened_list(legal));
}

std::string why_unfinished(const Problem& problem, State state) {
    const std::string end = "the plan ends at " + host::place_name(problem, state);
    const auto geometry = geometry_of(problem);
    if (!geometry) return end + ", which is no goal";
    std::vector<std::string> goals;
    for (const Square goal : geometry->remaining_goals(state)) goals.push_back(geometry->square_name(goal));
    return fmt::format("{} with {} left: {}", end, counted(goals.size(), "goal"), shortened_list(goals));
}

}  // namespace foray::checking
