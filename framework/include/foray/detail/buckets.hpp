#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace foray::detail {

/// Capability of a ProblemSet: the input sorts its problems into numbered buckets, as a scenario does by
/// length. Records keep the number, and reports can group by it.
class Buckets {
public:
    static constexpr std::string_view id = "foray.buckets/1";

    virtual std::optional<std::uint64_t> bucket(std::size_t index) const = 0;

protected:
    ~Buckets() = default;
};

}  // namespace foray::detail
