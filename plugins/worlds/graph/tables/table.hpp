#pragma once

#include "decimal.hpp"

#include <foray/text.hpp>

#include <string>
#include <vector>

namespace foray::graph {

/// Titles, counts and a header above the rows of data.
inline constexpr std::size_t max_leading_rows = 23;

/// Views of the text, without quotes or blanks around them.
using Fields = std::vector<std::string_view>;

/// The rows of a file up to `END OF INPUT`, without comments and empty rows. Fields lie between tabs,
/// semicolons, commas or bars, whichever the data has, or else between blanks.
class Table {
public:
    /// Takes no more than `most_rows`. The text must outlive the table.
    Table(const Text& text, std::size_t most_rows);

    std::size_t size() const { return rows_.size(); }
    std::string_view line(std::size_t row) const { return trimmed(rows_[row]); }
    /// Empty fields too, except in a margin on the left of all rows.
    Fields fields(std::size_t row) const;
    /// The fields that are not empty. Every row has one.
    Fields words(std::size_t row) const;
    /// Whether a name with blanks needs quotes to be one field.
    bool is_spaced() const { return separator_ == ' '; }

    /// Says that the rows above this one, and any lines below the end mark, were not read as data.
    void note_passed_over(std::size_t first_row, std::vector<std::string>& notes) const;

    /// `part` is a view of the text.
    InputError error_at(std::string_view part, std::string_view cause) const;

private:
    const Text* text_;
    std::vector<std::string_view> rows_;
    std::string_view after_end_;
    char separator_ = ' ';
    std::size_t margin_ = 0;
};

/// The name that a field spells: any blanks in it are one, and CSV doubles its quotes.
std::string name_in(std::string_view field);

/// Whether a field is infinity, or a number of any sign and with any decimal mark.
bool is_numeric(std::string_view field);
bool is_whole_number(std::string_view field);

/// The field with a point for its decimal comma. Throws InputError for `1,234`, which has two meanings.
std::string with_decimal_point(std::string_view field);

inline Decimal parse_weight_field(std::string_view field) {
    return parse_weight(with_decimal_point(field));
}

}  // namespace foray::graph
