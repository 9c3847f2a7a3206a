#pragma once

#include <foray/board.hpp>
#include <foray/context.hpp>

#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace foray {

namespace detail {

/// Capability of a Context, behind `preprocessed`. Plugins have its layout built in, so it never changes.
class Preprocessor {
public:
    static constexpr std::string_view id = "foray.preprocessor/1";

    struct Request {
        const Problem& problem;
        std::string_view key;
        const void* type;
        std::function<std::shared_ptr<void>()> build;
        /// Null if the value must be built anew after a change.
        void (*repair)(void* value, const Problem& problem, std::span<const Square> changed);
    };

    /// Null if the problem has no `space`.
    virtual const void* find_or_prepare(const Request& request) const = 0;

protected:
    ~Preprocessor() = default;
};

}  // namespace detail

/// As `Context::shared`, for a value that searches only read. All threads that use one Map then share one
/// copy of it, where `shared` gives each its own.
///
/// When cells of the map change, the value is built anew, unless it has the member
///
///     void repair(const Problem& problem, std::span<const Square> changed);
///
/// which is called instead, unless too much has changed, and must leave it as `build()` would make it now.
template <class Build>
const auto& preprocessed(Context& context, std::string_view key, Build build) {
    using Value = decltype(build());
    detail::Preprocessor::Request request{context.problem(), key, &detail::type_tag<Value>,
                                          [&] { return std::make_shared<Value>(build()); }, nullptr};
    if constexpr (requires { &Value::repair; }) {
        request.repair = [](void* value, const Problem& problem, std::span<const Square> changed) {
            static_cast<Value*>(value)->repair(problem, changed);
        };
    }
    const auto* preprocessor = context.as<detail::Preprocessor>();
    const void* const value = preprocessor != nullptr ? preprocessor->find_or_prepare(request) : nullptr;
    return value != nullptr ? *static_cast<const Value*>(value) : context.shared(key, build);
}

}  // namespace foray
