#pragma once

#include <foray/interface.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace foray {

namespace detail {

/// The capability behind `add_note`. Plugins have its layout built in, so it never changes.
class Notes {
public:
    static constexpr std::string_view id = "foray.notes/1";

    virtual void add(std::string note) const = 0;

protected:
    ~Notes() = default;
};

}  // namespace detail

/// Tells the user, in one line, what was assumed, passed over or without effect. `request` is the
/// WorldRequest of `open` or the Task of `fit`; given anything else, it does nothing. A note on a file begins
/// with the file's name, and the line if there is one.
inline void add_note(const Interface& request, std::string note) {
    if (const auto* notes = request.as<detail::Notes>()) notes->add(std::move(note));
}

}  // namespace foray
