#pragma once

#include <foray/search.hpp>

#include <cstddef>
#include <string_view>

namespace foray::detail {

/// Capability of a Search: it traces the passes that `Search::trace_iteration` cannot describe.
class PassTrace {
public:
    static constexpr std::string_view id = "foray.pass-trace/1";

    virtual void trace_depth_limit(std::size_t limit) const = 0;
    virtual void trace_weight(double weight, Cost bound) const = 0;

protected:
    ~PassTrace() = default;
};

/// The search begins again with this limit on depth, which need not fit a Cost where the unit is large.
inline void trace_depth_limit(const Search& search, std::size_t limit) {
    if (const auto* trace = search.as<PassTrace>()) trace->trace_depth_limit(limit);
}

/// A pass of weighted A* begins with an empty frontier, and looks for a plan that costs less than `bound`.
inline void trace_weight(const Search& search, double weight, Cost bound) {
    if (const auto* trace = search.as<PassTrace>()) trace->trace_weight(weight, bound);
}

}  // namespace foray::detail
