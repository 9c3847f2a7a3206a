#pragma once

#include <foray/search.hpp>

#include <cstddef>
#include <string_view>

namespace foray::detail {

/// Capability of a Search: it traces bounds on depth, which need not fit a Cost where the unit is large.
class DepthTrace {
public:
    static constexpr std::string_view id = "foray.depth-trace/1";

    virtual void trace_depth_limit(std::size_t limit) const = 0;

protected:
    ~DepthTrace() = default;
};

/// As `Search::trace_iteration`, for a search that begins again with this limit on depth.
inline void trace_depth_limit(const Search& search, std::size_t limit) {
    if (const auto* trace = search.as<DepthTrace>()) trace->trace_depth_limit(limit);
}

}  // namespace foray::detail
