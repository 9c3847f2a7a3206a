#include "report/html_table.hpp"

#include "common/escaping.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>

namespace foray::app {
namespace {

/// The value of `1,234` or `4.5 ms`; -1 for a cell without one.
double amount(std::string cell) {
    static const std::map<std::string_view, double> units{
        {"µs", 1e-6}, {"ms", 1e-3}, {"KiB", 0x1p10}, {"MiB", 0x1p20}};
    std::erase(cell, ',');
    const std::vector<std::string_view> words = split(cell);
    const std::optional<double> number = words.empty() ? std::nullopt : parse_number<double>(words[0]);
    if (!number) return -1;
    const auto unit = units.find(words.size() > 1 ? words[1] : "");
    return unit == units.end() ? *number : *number * unit->second;
}

/// For each row, how many cells of the column come before its own.
std::vector<std::size_t> ranks_in(const Table& table, std::size_t column) {
    using Key = std::pair<double, const char*>;
    const auto is_before = [](const Key& left, const Key& right) {
        return left.first != right.first ? left.first < right.first
                                         : ::strverscmp(left.second, right.second) < 0;
    };
    std::vector<Key> keys;
    keys.reserve(table.rows.size());
    for (const auto& row : table.rows)
        keys.emplace_back(table.columns[column].is_numeric ? amount(row[column]) : 0, row[column].c_str());
    std::vector<Key> sorted = keys;
    std::sort(sorted.begin(), sorted.end(), is_before);
    std::vector<std::size_t> ranks;
    ranks.reserve(keys.size());
    for (const Key& key : keys)
        ranks.push_back(std::lower_bound(sorted.begin(), sorted.end(), key, is_before) - sorted.begin());
    return ranks;
}

}  // namespace

std::string sortable_html(const Table& table) {
    const auto style = [&](std::size_t column) {
        return table.columns[column].is_numeric ? " class=\"number\"" : "";
    };
    std::string html = "<div class=\"table\"><table><thead><tr>";
    std::vector<std::vector<std::size_t>> ranks;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        html += fmt::format("<th{}><button>{}</button></th>", style(column),
                            markup_text(table.columns[column].title));
        ranks.push_back(ranks_in(table, column));
    }
    html += "</tr></thead><tbody>\n";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            html += fmt::format("<td{} data-rank=\"{}\">{}</td>", style(column), ranks[column][row],
                                markup_text(table.rows[row][column]));
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n";
}

}  // namespace foray::app
