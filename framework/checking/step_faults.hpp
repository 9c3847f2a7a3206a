#pragma once

#include "checking/vocabulary.hpp"

#include <string>
#include <string_view>
#include <vector>

// What is wrong with a plan, in its author's terms.
namespace foray::checking {

/// For an action that is not among the `legal` ones of this state.
std::string why_illegal(const Problem& problem, const Vocabulary& vocabulary, State state,
                        std::string_view action, const std::vector<std::string>& legal);

/// For a last state that is no goal.
std::string why_unfinished(const Problem& problem, State state);

}  // namespace foray::checking
