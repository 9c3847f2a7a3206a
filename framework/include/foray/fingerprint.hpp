#pragma once

#include <cstddef>
#include <ranges>
#include <string_view>
#include <type_traits>

namespace foray {

/// Hashes what it is given, in order. It polls the run's limits, so it may throw as `Context::poll` does.
class Digest {
public:
    /// A number, a struct of integers without padding, or a vector, span or string of those.
    template <class Value>
    void add(const Value& value) {
        if constexpr (std::ranges::contiguous_range<Value>) {
            add(std::size_t{std::ranges::size(value)});
            add_all(std::ranges::data(value), std::ranges::size(value));
        } else {
            add_all(&value, 1);
        }
    }

protected:
    ~Digest() = default;

private:
    template <class Value>
    void add_all(const Value* values, std::size_t count) {
        static_assert(std::is_arithmetic_v<Value> || std::has_unique_object_representations_v<Value>);
        add_bytes(values, count * sizeof(Value));
    }

    virtual void add_bytes(const void* bytes, std::size_t count) = 0;
};

/// Capability of a Problem: its `space` can be recognised in another process, so that preprocessing can be
/// kept on disk. It counts only as a base class of the problem itself, so that one which wraps another cannot
/// pass it on.
class Fingerprint {
public:
    static constexpr std::string_view id = "foray.fingerprint/1";

    /// Adds the name of the world, and all that now decides the states, the actions and their costs:
    /// contents, never file names or addresses. Leaves out what differs between the problems of one space.
    virtual void describe_space(Digest& digest) const = 0;

protected:
    ~Fingerprint() = default;
};

}  // namespace foray
