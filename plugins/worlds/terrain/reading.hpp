#pragma once

#include "layout.hpp"

#include <foray/notes.hpp>
#include <foray/world.hpp>

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

// What the readers of terrain share: titles, headers and rows of cells.
namespace foray::terrain {

/// How far into a file a header is looked for; lines above it are a title.
inline constexpr int max_title_lines = 20;

/// The input file; throws InputError if there is none.
const Text& required_text(const WorldRequest& request);

/// Tells the user something about the current line.
void add_note(const WorldRequest& request, const Lines& lines, std::string_view note);

/// The first word of a line of two, in lower case; empty for any other line.
std::string keyword_of(std::string_view line);

/// Moves `lines` to a line near the top that has one of these keywords. A title such as "Type B" has one
/// too, so it prefers a line that `begins_header`, and only then answers `yes`.
Recognition seek_keyword(Lines& lines, std::initializer_list<std::string_view> keywords,
                         bool (*begins_header)(Lines));

/// Takes the first character off `text`, which must not be empty.
std::string_view take_character(std::string_view& text);

/// How the rows below a header are written.
struct RowSyntax {
    std::string_view separators = {};   ///< Characters between cells that are none themselves.
    std::string_view swap_advice = {};  ///< Ends the message about a header whose numbers are swapped.

    bool is_separator(std::string_view character) const {
        return separators.find(character) != std::string_view::npos;
    }
    std::size_t cell_count(std::string_view row) const;
    /// Moves to the next line that has a cell.
    bool next_row(Lines& lines) const;
};

/// Checks that the rows after the current line, the header's last, have the size of `layout`, and hands over
/// their characters: `read_cell(lines, character)` stores the cell or throws.
using CellReader = std::function<void(const Lines&, std::string_view)>;
void read_rows(Lines lines, const Layout& layout, const RowSyntax& syntax, const CellReader& read_cell);

/// The same where more may follow the rows. `lines` is left on the last.
void read_next_rows(Lines& lines, const Layout& layout, const RowSyntax& syntax, const CellReader& read_cell);

}  // namespace foray::terrain
