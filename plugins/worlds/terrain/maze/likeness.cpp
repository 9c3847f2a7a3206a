#include "likeness.hpp"

#include "prose.hpp"

#include <algorithm>
#include <array>

namespace foray::terrain {
namespace {

bool is_number(std::string_view field) {
    return parse_cell_number(field).has_value();
}

/// Lists of values, coordinates and edges have a keyword or names before their numbers; so may a few rows.
bool is_labelled(std::string_view line) {
    const std::vector<std::string_view> fields = first_fields(line);
    const auto numbers = std::ranges::find_if(fields, is_number);
    if (numbers == fields.end() || !std::all_of(fields.begin(), numbers, is_letter) ||
        !std::all_of(numbers, fields.end(), is_number))
        return false;
    const auto names = numbers - fields.begin();
    return (names == 1 && unknown_letters(fields[0], {}) > 0) || (names == 2 && fields.size() == 3);
}

/// An edge, as in `A -> B`.
bool has_arrow(std::string_view line) {
    const auto holds = [&](const char* arrow) {
        return line.substr(0, glance).find(arrow) != std::string_view::npos;
    };
    return (is_letter(line) || is_digit(line[0])) &&
           std::ranges::any_of(std::array{"->", "=>", "→", " -- "}, holds);
}

bool looks_like_row(std::string_view line, std::string_view line_above) {
    constexpr std::size_t longest_size = 4;
    const Legend none;
    std::vector<std::string_view> fields = first_fields(line);
    if (line.size() > glance && fields.size() > 1) fields.pop_back();
    if (fields.empty()) return false;
    // A plan has lines of S and E too.
    if (character_count(line.substr(0, glance)) == 1)
        return usual_meaning(line) && line != "S" && line != "E";
    if (fields.size() == 1 && line.size() == line_above.size()) return true;
    if (line.size() <= longest_size && parse_side(line)) return false;
    std::erase_if(fields,
                  [&](std::string_view field) { return character_count(field) == 1 || is_number(field); });
    return unknown_letters(joined(fields, ""), none) <= 2 && !is_prose(line, none);
}

}  // namespace

bool looks_like_maze(const Text& text) {
    constexpr int lines_seen = 60;
    int rows = 0;
    int labelled = 0;
    int others = 0;
    std::string_view above;
    Lines lines(text);
    for (int seen = 0; seen < lines_seen && lines.next(); ++seen) {
        if (lowered(lines.line().substr(0, glance)).starts_with("type octile")) return false;
        if (rows == 0 && is_ornament(lines.line()) && lines.line() != "#") continue;
        if (looks_like_row(lines.line(), above)) {
            ++rows;
            labelled += is_labelled(lines.line()) || has_arrow(lines.line()) ? 1 : 0;
        } else if (rows > 0 && !first_fields(lines.line()).empty()) {
            ++others;
        }
        if (rows == 0 && seen > static_cast<int>(max_passed_lines)) return false;
        above = lines.line();
    }
    return rows > others && 3 * labelled <= 2 * rows;
}

}  // namespace foray::terrain
