#include "titles.hpp"

#include "prose.hpp"

#include <map>

namespace foray::terrain {
namespace {

using Rows = std::span<const Row>;

/// The numbers of a line that has nothing else, such as `4x3`, `(7, 0)` or a date.
std::vector<std::int64_t> bare_numbers(std::string_view line) {
    std::vector<std::int64_t> numbers;
    line = without_ends(line, " \t\"([", " \t\")],;");
    if (line.empty() || line.size() > glance || !is_digit(line.front()) || !is_digit(line.back())) return {};
    for (const std::string_view word : split(line, " \t,;\"()xX×/:-")) {
        const std::optional<std::int64_t> number = parse_side(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// The lines that are surely rows. Rows of letters or of few numbers look like titles; among such lines,
/// those of the commonest length are taken.
std::vector<Row> sure_rows(Rows lines, const Legend& legend) {
    const bool is_numeric =
        2 * std::ranges::count_if(lines, [](const Row& line) { return !bare_numbers(line.text).empty(); }) >
        std::ssize(lines);
    std::vector<Row> rows;
    std::ranges::copy_if(lines, std::back_inserter(rows), [&](const Row& line) {
        const std::size_t numbers = bare_numbers(line.text).size();
        return (numbers == 0 || (numbers > 2 && is_numeric)) && !is_prose(line.text, legend) &&
               !is_ornament(line.text);
    });
    if (!rows.empty()) return rows;
    std::map<std::size_t, std::vector<Row>> by_length;
    for (const Row& line : lines) {
        std::vector<Row>& alike = by_length[trimmed(line.text).size()];
        alike.push_back(line);
        if (alike.size() > rows.size()) rows.push_back(line);
    }
    return by_length[trimmed(rows.back().text).size()];
}

/// The shape of the sure rows, against which the doubtful lines are held.
class Body {
public:
    Body(Rows lines, const Legend& legend) : lines_(lines), legend_(legend) {
        constexpr std::size_t enough = 4 * max_passed_lines;
        const std::vector<Row> rows = sure_rows(lines.first(std::min(lines.size(), enough)), legend);
        format_ = format_of(rows, legend);
        std::size_t with_digits = 0;
        for (const Row& row : rows) {
            width_ = std::max(width_, format_.cells(row.text).size());
            with_digits += std::ranges::any_of(row.text.substr(0, glance), is_digit) ? 1 : 0;
        }
        has_numbers_ = 2 * with_digits > rows.size();
        if (format_.cut == RowFormat::Cut::every_second_character) format_ = {RowFormat::Cut::at_blanks};
    }

    bool has_numbers() const { return has_numbers_; }

    /// Whether it is as long as a row and could be one.
    bool fits(const Row& line) const {
        const std::vector<std::string_view> cells = format_.cells(line.text);
        if (cells.size() != width_) return false;
        const std::string_view text = trimmed(line.text);
        if (format_.is_picture())
            return text.find(' ') == std::string_view::npos ||
                   (has_numbers_ && bare_numbers(text).size() > 2);
        const auto is_heading = [&](std::string_view cell) { return is_word(cell, legend_); };
        const auto words = std::ranges::count_if(cells, is_heading);
        return words == 0 || (has_numbers_ && 2 * words < std::ssize(cells));
    }

    /// Among numbers, a line of numbers may be a row that lacks some. A size line is much shorter, or right.
    bool is_size_line(const Row& line, const std::vector<std::int64_t>& numbers) const {
        if (!has_numbers_ || (numbers.size() <= 2 && 2 * format_.cells(line.text).size() <= width_))
            return true;
        const auto width = static_cast<std::int64_t>(width_);
        if (numbers[0] != width && (numbers.size() == 1 || numbers[1] != width)) return false;
        if (numbers.size() == 1) return true;
        const auto height = std::ranges::count_if(lines_, [&](const Row& each) { return fits(each); });
        return numbers[0] + numbers[1] == width + height;
    }

private:
    Rows lines_;
    const Legend& legend_;
    RowFormat format_;
    std::size_t width_ = 0;
    bool has_numbers_ = false;
};

}  // namespace

Rows without_titles(Rows lines, const Legend& legend) {
    const Body body(lines, legend);
    std::size_t first = 0;
    for (bool has_size = false; first + 1 < lines.size() && first < max_passed_lines; ++first) {
        const Row& line = lines[first];
        if (body.fits(line)) break;
        if (const std::vector<std::int64_t> numbers = bare_numbers(line.text); !numbers.empty()) {
            // The start and the goal often follow the size.
            has_size = (has_size && numbers.size() <= 2) || body.is_size_line(line, numbers);
            if (!has_size) break;
        } else if (!is_prose(line.text, legend) && !(first > 0 && is_ornament(line.text))) {
            break;
        }
    }
    Rows rows = lines.subspan(first);
    for (std::size_t passed = 0; rows.size() > 1 && passed < max_passed_lines; ++passed) {
        const Row& line = rows.back();
        const bool is_remark =
            is_prose(line.text, legend) || (!body.has_numbers() && !bare_numbers(line.text).empty());
        if (!is_remark || body.fits(line)) break;
        rows = rows.first(rows.size() - 1);
    }
    return rows;
}

bool may_have_heading(Rows rows, const RowFormat& format) {
    const std::vector<std::int64_t> numbers = bare_numbers(rows[0].text);
    if (format.is_picture() || numbers.size() < 2 || rows.size() < 3) return false;
    if (numbers.size() == 2)
        return numbers[0] + numbers[1] == 2 + std::ssize(rows) - 1 && (numbers[0] == 2 || numbers[1] == 2);
    const auto skips = [](std::int64_t one, std::int64_t next) { return next != one + 1; };
    return numbers[0] <= 1 && numbers.size() > 3 &&
           std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

}  // namespace foray::terrain
