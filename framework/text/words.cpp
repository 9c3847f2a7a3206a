#include "text/words.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace foray {

std::string exact_text(Amount amount) {
    const bool is_whole = std::abs(amount) < 0x1p63 && amount == std::floor(amount);
    return is_whole ? std::to_string(static_cast<std::int64_t>(amount))
                    : fmt::to_string(static_cast<double>(amount));
}

std::string cost_text(Amount cost) {
    if (cost != 0 && cost < 0.001) return fmt::format("{:.3g}", static_cast<double>(cost));
    std::string text = fmt::format("{:.5f}", cost);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string grouped(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

std::string duration_text(double seconds) {
    if (seconds < 0.0009995) return fmt::format("{:.3g} µs", seconds * 1e6);
    if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1e3);
    return seconds < 100 ? fmt::format("{:.3g} s", seconds) : fmt::format("{:.0f} s", seconds);
}

std::string bytes_text(std::uint64_t bytes) {
    constexpr double kibibyte = 1024;
    const double kibibytes = static_cast<double>(bytes) / kibibyte;
    if (kibibytes < 1) return fmt::format("{} B", bytes);
    return kibibytes < kibibyte ? fmt::format("{:.1f} KiB", kibibytes)
                                : fmt::format("{:.1f} MiB", kibibytes / kibibyte);
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string counted(const std::string& count, std::string_view one, std::string_view more) {
    return fmt::format("{} {}", count, count == "1" ? one : more);
}

std::vector<std::string> first_few(const std::vector<std::string>& notes, std::size_t most) {
    if (notes.size() <= most) return notes;
    std::vector<std::string> few(notes.begin(), notes.begin() + static_cast<std::ptrdiff_t>(most));
    few.push_back("and " + grouped(notes.size() - most) + " more");
    return few;
}

std::string printable(std::string_view text) {
    std::string result(text);
    std::replace_if(
        result.begin(), result.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return result;
}

std::string wrapped(std::string_view lead, const std::vector<std::string>& words) {
    constexpr std::size_t width = 100;
    std::string text(lead);
    std::size_t column = lead.size();
    for (const std::string& word : words) {
        const std::size_t length = character_count(word);
        if (column > lead.size() && column + 1 + length > width) {
            text.append("\n").append(lead.size(), ' ');
            column = lead.size();
        } else if (column > lead.size()) {
            text += ' ';
            ++column;
        }
        text += printable(word);
        column += length;
    }
    return text + '\n';
}

}  // namespace foray
