#pragma once

#include <foray/problem.hpp>

#include <optional>
#include <string_view>

namespace foray::detail {

/// Capability of a Problem whose actions are all moves: it checks a plan's steps faster than by listing every
/// successor of every state, which would take longer than the fastest searchers do.
class QuickReplay {
public:
    static constexpr std::string_view id = "foray.quick-replay/1";

    /// Whose actions it knows. A problem that wraps that one, and passes on its capabilities, may have
    /// others.
    virtual const Problem& problem() const = 0;
    /// The cost of a plan that begins with the start, if each step is an action and the sum is finite.
    /// Otherwise nothing, and the framework replays it the long way.
    virtual std::optional<Cost> cost_of(const Plan& plan) const = 0;

protected:
    ~QuickReplay() = default;
};

}  // namespace foray::detail
