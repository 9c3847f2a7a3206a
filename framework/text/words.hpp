#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Numbers and text as people read them.
namespace foray {

/// A cost as users see it. It is a double, unless it is a whole number too large for one.
using Amount = long double;

/// Every digit of a whole number, and of any other as many as tell a double from its neighbours.
std::string exact_text(Amount amount);
/// `15`, or `7.41421`: at most five decimals, unless the number would vanish.
std::string cost_text(Amount cost);
/// `1,234,567`.
std::string grouped(std::uint64_t number);
/// `12.3 µs`, `4.56 ms` or `7.89 s`.
std::string duration_text(double seconds);
/// `512 B`, `1.5 KiB` or `4.0 MiB`.
std::string bytes_text(std::uint64_t bytes);
/// `1 move`, `2 moves`.
std::string counted(std::uint64_t count, std::string_view noun);

/// The same for a count in decimal, which may be of any size.
std::string counted(const std::string& count, std::string_view one, std::string_view more);

/// At most `most` of the notes, and then one that says how many more there are.
std::vector<std::string> first_few(const std::vector<std::string>& notes, std::size_t most);

/// With control characters as blanks, so that users' text cannot break a line or steer a terminal.
std::string printable(std::string_view text);
/// The words in lines of at most 100 columns; the first begins with `lead` and the others are indented to it.
std::string wrapped(std::string_view lead, const std::vector<std::string>& words);

}  // namespace foray
