#include "prose.hpp"

#include <set>

namespace foray::terrain {

bool is_letter(std::string_view character) {
    const auto byte = static_cast<unsigned char>(character[0]);
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte > 0xC2 && byte != 0xE2 && byte < 0xF0);
}

std::size_t unknown_letters(std::string_view text, const Legend& legend) {
    std::set<std::string_view> letters;
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        if (is_letter(character) && !usual_meaning(character) && !legend.find(character))
            letters.insert(character);
    }
    return letters.size();
}

bool is_word(std::string_view text, const Legend& legend) {
    return text.size() >= 3 && unknown_letters(text, legend) >= 2 && !legend.find(text) &&
           !parse_cell_number(text) && lowered(text) != "nan";
}

std::vector<std::string_view> first_fields(std::string_view line) {
    return split(line.substr(0, glance), field_punctuation);
}

bool is_prose(std::string_view line, const Legend& legend) {
    int balance = 0;
    bool has_word = false;
    for (std::string_view field : first_fields(line)) {
        has_word = has_word || is_word(field, legend);
        while (!field.empty()) {
            const std::string_view character = take_character(field);
            balance += is_letter(character) || is_digit(character[0]) ? 1 : -1;
        }
    }
    return has_word && balance > 0;
}

bool is_ornament(std::string_view line) {
    line = trimmed(line);
    return line == "#" || line.find_first_not_of('-') == std::string_view::npos ||
           line.find_first_not_of('=') == std::string_view::npos;
}

}  // namespace foray::terrain
