#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <string>

// Results go through here, since plugins share `stdout` with the program.
namespace foray::app {

/// From now on only `output` leads to standard output. Whatever else is printed goes to standard error.
void reserve_output();

std::FILE* output();

/// The path, or for one such as /dev/stdout, another that still leads there.
std::string heeding_reserved_output(const std::string& path);

template <class... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
    fmt::print(output(), format, std::forward<Values>(values)...);
}

inline void flush_output() {
    std::fflush(output());
}

/// Flushes it. Throws InputError if any of it could not be written.
void finish_output();

}  // namespace foray::app
