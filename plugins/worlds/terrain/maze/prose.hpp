#pragma once

#include "../reading.hpp"
#include "row_format.hpp"

// What tells a line of words from a row of cells.
namespace foray::terrain {

/// The beginning of a line tells what kind it is.
inline constexpr std::size_t glance = 300;
inline constexpr std::size_t max_passed_lines = max_title_lines + 4;

inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Beyond ASCII, all are letters but the symbols from U+2000 to U+2FFF, which has blocks and box drawing.
bool is_letter(std::string_view character);
std::size_t unknown_letters(std::string_view text, const Legend& legend);
bool is_word(std::string_view text, const Legend& legend);
std::vector<std::string_view> first_fields(std::string_view line);
/// It has a word, and is mostly letters and digits.
bool is_prose(std::string_view line, const Legend& legend);
/// It underlines a title, or is an empty line of a comment.
bool is_ornament(std::string_view line);

}  // namespace foray::terrain
