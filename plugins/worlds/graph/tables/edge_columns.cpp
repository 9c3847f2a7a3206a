#include "tables/edge_columns.hpp"

#include <ranges>

namespace foray::graph {
namespace {

constexpr std::string_view from_names =
    "from source src origin start tail u fromnode sourcenode startnode sourceid fromid node1 city1 vertex1";
constexpr std::string_view to_names =
    "to target dst dest destination end head v tonode targetnode endnode targetid toid node2 city2 vertex2";
constexpr std::string_view row_number_names = "# no nr num number index idx row key edge edgeid";

std::string bare(std::string_view name) {
    std::string letters = lowered(name);
    std::erase_if(letters, [](char letter) {
        return std::string_view(" _-.:()[]").find(letter) != std::string_view::npos;
    });
    return letters;
}

bool has_weight(const Fields& fields) {
    return fields.size() >= 3 && std::any_of(fields.begin() + 2, fields.end(), is_numeric);
}

/// The ends are the columns that the header names, or else the first two that have any name.
EdgeColumns below_header(const Table& table, std::size_t row) {
    EdgeColumns columns{row + 1, table.fields(row)};
    Fields& header = columns.header;
    while (header.back().empty() && header.size() > 2) header.pop_back();
    columns.width = header.size();
    const auto from = column_named(header, from_names);
    const auto to = column_named(header, to_names);
    columns.names_ends = from && to;
    columns.from = columns.names_ends ? *from : header[0].empty() && header.size() > 3 ? 1 : 0;
    columns.to = columns.names_ends ? *to : columns.from + 1;
    columns.weight = column_named(header, usual_weight_names);
    const Fields below = table.fields(row + 1);
    // The first numbers after the ends; or else before them, unless they only number the rows.
    const std::size_t last_end = std::max(columns.from, columns.to);
    for (std::size_t step = 1; step < header.size() && !columns.weight; ++step) {
        const std::size_t column = (last_end + step) % header.size();
        if (column == columns.from || column == columns.to || column >= below.size()) continue;
        const std::string name = bare(header[column]);
        const bool numbers_rows =
            name == "id" || (column < last_end && (name.empty() || column_named({name}, row_number_names)));
        const bool is_only_other = header.size() == 3 && column > last_end;
        if (!numbers_rows && (is_only_other || is_numeric(below[column]))) columns.weight = column;
    }
    return columns;
}

}  // namespace

Fields EdgeColumns::fields(const Table& table, std::size_t row) const {
    if (width <= 3) {
        // Tabs may only align the columns, or take turns with blanks.
        const Fields words = table.words(row);
        const bool is_mixed =
            words.size() < width && table.line(row).find_first_of(",;|\"") == std::string_view::npos;
        return is_mixed && !table.is_spaced() && is_numeric(split(table.line(row)).back())
                   ? split(table.line(row))
                   : words;
    }
    Fields all = table.fields(row);
    while (all.size() > width && all.back().empty()) all.pop_back();
    return all;
}

std::optional<EdgeColumns> find_edge_columns(const Table& table) {
    const std::size_t leading = std::min(table.size(), max_leading_rows + 1);
    for (std::size_t row = 0; row < leading && row + 1 < table.size(); ++row) {
        const Fields words = table.words(row);
        const bool is_as_wide = words.size() <= 3 || table.fields(row).size() == table.fields(row + 1).size();
        if (!is_as_wide || std::ranges::any_of(words, is_numeric) || !column_named(words, from_names) ||
            !column_named(words, to_names))
            continue;
        // In a list of pairs, `u v` or `start end` may be an edge.
        const auto has_either = [&](std::size_t other) {
            const Fields others = table.words(other);
            return other != row && std::ranges::find_first_of(others, words) != others.end();
        };
        if (words.size() > 2 || std::ranges::none_of(std::views::iota(std::size_t{0}, leading), has_either))
            return below_header(table, row);
    }

    EdgeColumns columns;
    std::size_t pairs = 0;
    std::size_t weighted = 0;
    for (std::size_t row = 0; row < std::min(table.size(), 3 * max_leading_rows); ++row) {
        pairs += columns.fields(table, row).size() == 2 ? 1 : 0;
        weighted += has_weight(columns.fields(table, row)) ? 1 : 0;
    }
    if (weighted == 0 || pairs > 4 * weighted) columns.width = 2;
    if (columns.width == 3) columns.weight = 2;
    for (std::size_t& row = columns.first_row; row < leading; ++row) {
        const Fields fields = columns.fields(table, row);
        if (columns.width == 2 ? fields.size() != 2
                               : !has_weight(fields) || (table.is_spaced() && !is_numeric(fields.back())))
            continue;
        const Fields above = row > 0 ? table.words(row - 1) : Fields{};
        const bool has_header =
            columns.width == 3 && above.size() >= 3 && std::ranges::none_of(above, is_numeric) &&
            (above.size() == fields.size() ||
             (above.size() + 1 == fields.size() && table.fields(row - 1)[0].empty())) &&
            (!table.is_spaced() || above.size() == 3 || column_named(above, usual_weight_names));
        return has_header ? below_header(table, row - 1) : columns;
    }
    return std::nullopt;
}

std::optional<std::size_t> column_named(const Fields& header, std::string_view names) {
    for (const std::string_view name : split(names, " ")) {
        const auto column = std::ranges::find(header, bare(name), bare);
        if (column != header.end()) return column - header.begin();
    }
    return std::nullopt;
}

}  // namespace foray::graph
