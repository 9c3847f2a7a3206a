#pragma once

#include <foray/problem.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace foray {

/// Capability of a Problem: easier problems bound its costs from below. A heuristic that refuses the problem
/// is run on those instead, so that one written for plain terrain also serves terrain with costs or a
/// battery, and keeps its promises there.
class Relaxation {
public:
    static constexpr std::string_view id = "foray.relaxation/1";
    /// A `scale` of 1, as a fixed-point number.
    static constexpr Word same_scale = Word{1} << 32U;

    /// The first words of a state are a state of every relaxed problem. The estimate is the least of the
    /// heuristic's estimates on them, scaled; so no plan may cost less than the cheapest of theirs, scaled.
    struct Relaxed {
        /// At least one, all with states of one width. They may offer a Relaxation themselves. They share one
        /// `space`, which depends only on this problem's.
        std::vector<std::shared_ptr<const Problem>> problems = {};
        /// Their cost `c` counts here as `c * scale / same_scale`, rounded down.
        Word scale = same_scale;
        /// Whether each action here is one of theirs too, and no dearer there. If not, a consistent heuristic
        /// is only admissible here.
        bool keeps_actions = true;
        /// Whether goal states, too, begin with a state of theirs. If not, goal states are estimated as 0.
        bool keeps_goal_states = true;
    };

    /// Valid as long as the problem.
    virtual const Relaxed& relaxed() const = 0;

protected:
    ~Relaxation() = default;
};

}  // namespace foray
