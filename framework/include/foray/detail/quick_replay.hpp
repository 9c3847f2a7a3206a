#pragma once

#include <foray/problem.hpp>

#include <optional>
#include <string_view>

namespace foray::detail {

/// Capability of a Problem whose actions are all moves: it checks a plan's steps faster than by listing every
/// successor of every state, which would take longer than the fastest searchers do. It counts only
/// as a base class of the problem itself, so that one which wraps another cannot pass it on.
class QuickReplay {
public:
    static constexpr std::string_view id = "foray.quick-replay/1";

    /// The cost of a plan that begins with the start, if each step is an action and the sum is finite.
    /// Otherwise nothing, and the framework replays it the long way.
    virtual std::optional<Cost> cost_of(const Plan& plan) const = 0;

protected:
    ~QuickReplay() = default;
};

}  // namespace foray::detail
