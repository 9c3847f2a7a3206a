#include "tables/table.hpp"

#include "places.hpp"

#include <span>

namespace foray::graph {
namespace {

constexpr std::size_t max_fields = 10'000;
constexpr std::size_t rows_sampled = 64;
constexpr std::string_view no_break_space = "\u00A0";

/// Where the quote that begins the text is closed; 0 if there is none.
std::size_t closing_quote(std::string_view text) {
    if (!text.starts_with('"')) return 0;
    for (std::size_t at = text.find('"', 1); at != std::string_view::npos; at = text.find('"', at + 2)) {
        if (!text.substr(at + 1).starts_with('"')) return at;
    }
    return 0;
}

/// Without the separators, quotes and blanks of any kind that it begins with.
std::string_view from_first_word(std::string_view text) {
    for (text = trimmed(text); text.substr(0, 1).find_first_of(",;|\"") == 0;) text = trimmed(text.substr(1));
    return text;
}

/// A blank as the separator stands for any run of blanks. What lies past the limit is one more field.
Fields split_fields(std::string_view line, char separator) {
    const auto is_separator = [&](std::size_t at) {
        if (separator != ' ') return line[at] == separator;
        return line[at] == ' ' || line[at] == '\t' || line.substr(at).starts_with(no_break_space);
    };
    Fields fields;
    while (fields.size() < max_fields) {
        if (separator == ' ') line = trimmed(line);
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        const std::size_t quote = closing_quote(line);
        std::size_t end = quote;
        while (end < line.size() && !is_separator(end)) ++end;
        const std::string_view field = trimmed(line.substr(0, end));
        fields.push_back(quote > 0 && quote + 1 == field.size() ? trimmed(field.substr(1, quote - 1))
                                                                : field);
        if (end == line.size()) return fields;
        line.remove_prefix(separator == ' ' ? end : end + 1);
    }
    if (const std::string_view rest = from_first_word(line); !rest.empty()) fields.push_back(rest);
    return fields;
}

/// As `A B 1,5`.
bool has_comma_only_in_its_weight(std::string_view row) {
    const Fields words = split_fields(row, ' ');
    return words.size() >= 3 && std::ranges::count(row, ',') == 1 && is_numeric(words.back()) &&
           words.back().find(',') != std::string_view::npos;
}

/// Titles come first, so the last rows decide. A separator must be in most of them.
char separator_of(std::span<const std::string_view> rows) {
    const auto last_rows = rows.last(std::min<std::size_t>(rows.size(), 3));
    for (const std::size_t needed : {last_rows.size(), last_rows.size() - 1}) {
        for (const char separator : {'\t', ';', ',', '|'}) {
            const auto has_it = [&](std::string_view row) {
                if (separator == ',' && has_comma_only_in_its_weight(row)) return false;
                return split_fields(trimmed(row), separator).size() > 1;
            };
            const auto count = static_cast<std::size_t>(std::ranges::count_if(last_rows, has_it));
            if (count >= needed && (count > 1 || has_it(last_rows.back()))) return separator;
        }
    }
    return ' ';
}

/// The rules and fences of Markdown count too.
bool is_comment(std::string_view line) {
    const bool is_ruled = line.find_first_not_of("-=|+: ") == std::string_view::npos &&
                          line.find("---") != std::string_view::npos;
    return line.starts_with('#') || line.starts_with('%') || line.starts_with("//") ||
           line.starts_with("```") || is_ruled;
}

bool is_end_mark(std::string_view line) {
    if (line[0] != 'E' && line[0] != 'e' && line[0] != '"') return false;
    const std::string words = lowered(joined(split(line.substr(0, 100), " \t,;|\"_"), " "));
    return words == "end of input" || words == "end of file" || words == "end" || words == "eof";
}

}  // namespace

Table::Table(const Text& text, std::size_t most_rows) : text_(&text) {
    for (std::string_view rest = text.content; !rest.empty() && rows_.size() < most_rows;) {
        const std::string_view row = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(row.size() + 1, rest.size()));
        const std::string_view line = trimmed(row);
        if (from_first_word(line).empty() || is_comment(line)) continue;
        if (is_end_mark(line)) {
            after_end_ = trimmed(rest);
            break;
        }
        rows_.push_back(row);
    }
    if (rows_.empty()) return;
    const auto sample = std::span(rows_).first(std::min(size(), rows_sampled));
    separator_ = separator_of(sample);
    margin_ = max_fields;
    for (const std::string_view row : sample) {
        const Fields all = split_fields(row, separator_);
        const auto first = std::ranges::find_if_not(all, &std::string_view::empty);
        margin_ = std::min<std::size_t>(margin_, first - all.begin());
    }
}

Fields Table::fields(std::size_t row) const {
    Fields all = split_fields(rows_[row], separator_);
    for (std::size_t left = margin_; left > 0 && all.size() > 1 && all[0].empty(); --left)
        all.erase(all.begin());
    return all;
}

Fields Table::words(std::size_t row) const {
    Fields all = fields(row);
    std::erase(all, "");
    return all;
}

void Table::note_passed_over(std::size_t first_row, std::vector<std::string>& notes) const {
    std::vector<std::string> above;
    for (std::size_t row = 0; row < first_row; ++row) above.push_back(in_quotes(line(row)));
    if (!above.empty()) notes.push_back("taken as a title, counts or a header: " + joined(above, ", "));
    if (!from_first_word(after_end_).empty())
        notes.push_back("passed over what follows the end mark: " + in_quotes(after_end_));
}

InputError Table::error_at(std::string_view part, std::string_view cause) const {
    return graph::error_at(*text_, part.data() - text_->content.data(), cause);
}

std::string name_in(std::string_view field) {
    if (field.find_first_of(" \t\"\xA0") == std::string_view::npos) return std::string(field);
    std::string name;
    while (!field.empty()) {
        const std::string_view rest = trimmed(field);
        if (rest.size() < field.size()) name += ' ';
        name += rest.substr(0, 1);
        field = rest.substr(std::min<std::size_t>(rest.starts_with("\"\"") ? 2 : 1, rest.size()));
    }
    return name;
}

bool is_numeric(std::string_view field) {
    constexpr std::string_view pasted_minus = "\u2212";
    if (field.starts_with(pasted_minus)) field.remove_prefix(pasted_minus.size());
    if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
    if (field.find_first_not_of("0123456789.,") == std::string_view::npos)
        return field.find_first_not_of(".,") != std::string_view::npos;
    return parse_number<double>(field).has_value() || is_infinity(field);
}

bool is_whole_number(std::string_view field) {
    return parse_number<std::uint64_t>(field).has_value();
}

std::string with_decimal_point(std::string_view field) {
    std::string number(field);
    const std::size_t comma = field.find(',');
    if (comma == std::string_view::npos || comma != field.find_last_of(",.") || field.find('.') < comma)
        return number;
    if (field.size() - comma == 4 && comma <= 3 && !field.starts_with('0'))
        throw InputError("the comma of " + in_quotes(field) +
                         " may mark thousands or decimals; leave it out, or write a point");
    number[comma] = '.';
    return is_numeric(number) ? number : std::string(field);
}

}  // namespace foray::graph
