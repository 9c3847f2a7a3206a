#pragma once

#include "marked_layout.hpp"
#include "terrain_problem.hpp"

#include <foray/world.hpp>

// The options that vary a terrain problem, and their meaning. A world declares those that suit it.
namespace foray::terrain {

/// The options `piece` and `pass-through`, and with `has_ends` also `from`, `to` and `goals`.
std::vector<Option> terrain_options(std::string default_piece, bool has_ends);
Option goals_option();
Option cost_rule_option();
Option visit_option();
Option battery_option();

/// The layout with the piece and the rules of movement that the options ask for.
std::shared_ptr<Environment> make_environment(const WorldRequest& request, Layout layout,
                                              std::size_t most_goals = 1);

/// The problem that the options ask for. `usual` is how goals are visited unless they say otherwise.
std::unique_ptr<Problem> make_problem(const WorldRequest& request, Layout layout, Square start,
                                      std::vector<Square> goals, Visiting usual);

/// The problem from the option `from` to every `to`. Where one is not given, the marks stand in.
std::unique_ptr<ProblemSet> route_between_ends(const WorldRequest& request, MarkedLayout marked);

}  // namespace foray::terrain
