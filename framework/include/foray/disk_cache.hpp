#pragma once

#include <foray/preprocessing.hpp>
#include <foray/toolkit/huge_pages.hpp>

#include <functional>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace foray {

/// Writes members to a file, or reads them back: `archive(first, second, …)`. Each is trivially copyable and
/// holds no pointer, or has a member `void serialize(Archive&)`, or is a vector of such.
class Archive {
public:
    template <class... Values>
    void operator()(Values&... values) {
        (transfer(values), ...);
    }

    /// For a `serialize` that works out further members from those that it has read.
    virtual bool is_loading() const = 0;

protected:
    ~Archive() = default;

private:
    template <class Value>
    static constexpr bool serializes = requires(Value& value, Archive& archive) { value.serialize(archive); };

    template <class Value>
    void transfer(Value& value) {
        if constexpr (serializes<Value>) {
            value.serialize(*this);
        } else {
            static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);
            transfer_bytes(&value, sizeof value);
        }
    }

    template <class Value, class Allocator>
    void transfer(std::vector<Value, Allocator>& values) {
        std::size_t size = values.size();
        transfer(size);
        if (is_loading()) {
            values.reserve(size);
            prefer_huge_pages(values.data(), size * sizeof(Value));
            values.resize(size);
        }
        if constexpr (std::is_trivially_copyable_v<Value> && !serializes<Value>) {
            transfer_bytes(values.data(), size * sizeof(Value));
        } else {
            for (Value& value : values) transfer(value);
        }
    }

    virtual void transfer_bytes(void* bytes, std::size_t count) = 0;
};

namespace detail {

/// Capability of a Context, behind `cached` and `report_setup`. Plugins have its layout built in, so it never
/// changes.
class DiskCache {
public:
    static constexpr std::string_view id = "foray.disk-cache/1";

    struct Recipe {
        void (*code)();  ///< Any function of the plugin. Only the same code reads the file again.
        std::function<void()> build;
        std::function<void(Archive&)> serialize;
    };

    virtual void load_or_build(const Problem& problem, std::string_view key, const Recipe& recipe) const = 0;
    virtual void report(std::string_view stage, double share_done) const = 0;

protected:
    ~DiskCache() = default;
};

}  // namespace detail

/// As `preprocessed`, and kept on disk for other processes if the problem has a Fingerprint. The value has a
/// default constructor, and a member `void serialize(Archive& archive)` unless it is a vector.
template <class Build>
const auto& cached(Context& context, std::string_view key, Build build) {
    return preprocessed(context, key, [&] {
        const auto* cache = context.as<detail::DiskCache>();
        if (cache == nullptr) return build();
        std::optional<decltype(build())> value;
        cache->load_or_build(context.problem(), key,
                             {[] {}, [&] { value.emplace(build()); },
                              [&](Archive& archive) { archive(value ? *value : value.emplace()); }});
        return std::move(*value);
    });
}

/// As `Context::poll`, and shows the user how far a long set-up has come. `stage` is a word such as
/// "contracting", and `share_done` runs from 0 to 1.
inline void report_setup(Context& context, std::string_view stage, double share_done) {
    if (const auto* cache = context.as<detail::DiskCache>()) cache->report(stage, share_done);
    context.poll();
}

}  // namespace foray
