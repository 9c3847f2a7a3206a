#include "row_format.hpp"

#include "../reading.hpp"

#include <algorithm>
#include <limits>

namespace foray::terrain {
namespace {

using Cut = RowFormat::Cut;
using Rows = std::span<const Row>;

constexpr std::size_t sampled_rows = 200;
constexpr auto most_cells = static_cast<std::size_t>(max_side) + 1;

/// Without the brackets of `[[1, 2],` and the semicolon of `1 2;`.
std::string_view bare(std::string_view row) {
    return without_ends(row, " \t[{", " \t]},;");
}

std::string_view unquoted(std::string_view field) {
    field = trimmed(field);
    const bool is_quoted =
        field.size() >= 2 && field.front() == field.back() && (field[0] == '"' || field[0] == '\'');
    return is_quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

std::vector<std::string_view> words_of(std::string_view row) {
    std::vector<std::string_view> words;
    for (row = bare(row); !row.empty() && words.size() < most_cells;) {
        const std::string_view word = row.substr(0, row.find_first_of(" \t"));
        words.push_back(unquoted(word));
        row = without_ends(row.substr(word.size()), " \t", "");
    }
    return words;
}

std::vector<std::string_view> fields_of(std::string_view row, char separator) {
    std::vector<std::string_view> fields;
    row = without_ends(row, " [{", " ");
    if (row.find_first_of("]}") != std::string_view::npos || separator != ';')
        row = without_ends(row, "", " ]};");
    if (row.ends_with("],") || row.ends_with("},")) row = without_ends(row, "", " ]},");
    for (std::size_t begin = 0; begin <= row.size() && fields.size() < most_cells;) {
        // A quoted field may hold a decimal comma.
        const std::size_t closing = row.substr(begin).starts_with('"') ? row.find('"', begin + 1) : begin;
        const std::size_t end =
            std::min(row.find(separator, closing == std::string_view::npos ? begin : closing), row.size());
        fields.push_back(unquoted(row.substr(begin, end - begin)));
        begin = end + 1;
    }
    return fields;
}

std::size_t indentation(Rows rows) {
    std::size_t least = std::string_view::npos;
    for (const Row& row : rows) least = std::min(least, row.text.find_first_not_of(" \t"));
    return least;
}

bool has_blank_second_columns(Rows rows) {
    const std::size_t margin = indentation(rows);
    return std::ranges::all_of(rows, [&](const Row& row) {
        for (std::string_view rest = without_ends(row.text.substr(margin), "", blanks); !rest.empty();) {
            take_character(rest);
            if (!rest.empty() && take_character(rest) != " ") return false;
        }
        return true;
    });
}

/// What the rows look like when they are cut at blanks.
struct Words {
    std::size_t total = 0;
    std::size_t numbers = 0;
    std::size_t runs = 0;    ///< Several characters that are no one cell, as in `##.`.
    std::size_t floors = 0;  ///< Cells other than the usual walls, starts and goals.
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    std::size_t most = 0;
    std::size_t shortest = std::numeric_limits<std::size_t>::max();
    std::size_t longest = 0;
    std::size_t longest_row = 0;
    bool has_fraction = false;

    Words(Rows rows, const Legend& legend) {
        for (const Row& row : rows) {
            const std::vector<std::string_view> words = words_of(row.text);
            fewest = std::min(fewest, words.size());
            most = std::max(most, words.size());
            longest_row = std::max(longest_row, bare(row.text).size());
            for (const std::string_view word : words) count(word, legend);
        }
    }

    void count(std::string_view word, const Legend& legend) {
        const bool is_number = parse_cell_number(word).has_value();
        const bool is_cell = is_number || character_count(word) == 1 || legend.find(word);
        const Meaning meaning = legend.find(word).value_or(usual_meaning(word).value_or(Meaning{}));
        ++total;
        numbers += is_number ? 1 : 0;
        runs += is_cell ? 0 : 1;
        floors += is_cell && meaning.kind == Meaning::Kind::floor ? 1 : 0;
        shortest = std::min(shortest, word.size());
        longest = std::max(longest, word.size());
        has_fraction |= is_number && word.find('.') != std::string_view::npos;
    }

    bool are_even() const { return fewest == most; }

    /// Otherwise the blanks are the open cells of a picture, or its rows are strings of digits.
    bool are_fields() const {
        constexpr std::size_t longest_cost = 5;
        if (most == 1)
            return numbers == total && (has_fraction || (shortest != longest && longest <= longest_cost));
        if (are_even()) return 2 * numbers > total || (runs == 0 && floors > 0);
        return longest < longest_row && (2 * numbers > total || (runs == 0 && numbers > 0 && longest > 1));
    }
};

std::optional<char> separator_of(Rows rows, const Legend& legend) {
    const auto most_have = [&](std::string_view mark) {
        const auto count = std::ranges::count_if(rows, [&](const Row& row) {
            return without_ends(row.text, " \t", " \t,;").find(mark) != std::string_view::npos;
        });
        return 2 * count >= std::ssize(rows) && !legend.find(mark);
    };
    if (most_have(";")) return ';';
    // Between tabs a comma is a decimal one.
    if (most_have(",") && (!most_have("\t") || most_have(",\t"))) return ',';
    return most_have("\t") ? std::optional('\t') : std::nullopt;
}

}  // namespace

std::string_view without_ends(std::string_view text, std::string_view leading, std::string_view trailing) {
    text.remove_prefix(std::min(text.find_first_not_of(leading), text.size()));
    return text.substr(0, text.find_last_not_of(trailing) + 1);
}

std::vector<std::string_view> RowFormat::cells(std::string_view row) const {
    if (cut == Cut::at_blanks) return words_of(row);
    std::vector<std::string_view> found;
    if (cut == Cut::at_separator) {
        found = fields_of(row, separator);
        while (!found.empty() && found.back().empty()) found.pop_back();
        found.erase(found.begin(),
                    found.begin() + static_cast<std::ptrdiff_t>(std::min(margin, found.size())));
        return found;
    }
    row = without_ends(row.substr(std::min(margin, row.size())), "", blanks);
    found.reserve(std::min(row.size(), most_cells));
    while (!row.empty() && found.size() < most_cells) {
        found.push_back(take_character(row));
        if (cut == Cut::every_second_character && !row.empty()) take_character(row);
    }
    return found;
}

std::size_t RowFormat::full_length(std::string_view row) const {
    if (cut != Cut::at_separator) return cells(row).size();
    const std::size_t count = fields_of(row, separator).size();
    return count - std::min(margin, count);
}

RowFormat format_of(Rows rows, const Legend& legend) {
    const Rows sample = rows.first(std::min(rows.size(), sampled_rows));
    const std::optional<char> separator = separator_of(sample, legend);
    const Words words(sample, legend);
    // Tabs may only align the fields.
    if (separator == '\t' && words.are_even()) return {Cut::at_blanks};
    if (separator) {
        RowFormat format{Cut::at_separator, *separator, std::string_view::npos};
        for (const Row& row : rows) {
            const std::vector<std::string_view> fields = fields_of(row.text, *separator);
            const auto empty = std::ranges::find_if_not(fields, &std::string_view::empty) - fields.begin();
            format.margin = std::min(format.margin, static_cast<std::size_t>(empty));
            if (format.margin == 0) break;
        }
        return format;
    }
    const bool is_spaced = words.most > 1 && has_blank_second_columns(rows);
    if (words.are_fields() && !(is_spaced && (words.numbers == 0 || !words.are_even())))
        return {Cut::at_blanks};
    return {is_spaced ? Cut::every_second_character : Cut::characters, ' ', indentation(rows)};
}

}  // namespace foray::terrain
