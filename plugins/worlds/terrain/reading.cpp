#include "reading.hpp"

#include <algorithm>

namespace foray::terrain {
namespace {

/// Whether the remaining lines form a rectangle of this size.
bool rows_have_shape(Lines lines, const RowSyntax& syntax, std::size_t width, std::size_t height) {
    std::size_t rows = 0;
    for (; syntax.next_row(lines); ++rows) {
        if (syntax.cell_count(lines.line()) != width) return false;
    }
    return rows == height;
}

std::string counted(int count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void read_row(const Lines& lines, const Layout& layout, const RowSyntax& syntax,
              const CellReader& read_cell) {
    const auto wrong_length = [&](std::string_view place, const std::string& fault) {
        return lines.error_at(place, "the row is too " + fault + ": it has " +
                                         counted(static_cast<int>(syntax.cell_count(lines.line())), "cell") +
                                         ", but the header says " + counted(layout.width, "column"));
    };
    std::string_view rest = lines.line();
    int x = 0;
    while (!rest.empty()) {
        const std::string_view character = take_character(rest);
        if (syntax.is_separator(character)) continue;
        read_cell(lines, character);
        if (x++ == layout.width) throw wrong_length(character, "long");
    }
    if (x < layout.width) throw wrong_length(rest, "short");
}

}  // namespace

const Text& required_text(const WorldRequest& request) {
    if (request.text() == nullptr)
        throw InputError("this world reads a file; name one, or - for standard input");
    return *request.text();
}

void add_note(const WorldRequest& request, const Lines& lines, std::string_view note) {
    add_note(request, lines.error(note).what());
}

std::string keyword_of(std::string_view line) {
    const std::vector<std::string_view> words = split(line.substr(0, 100));
    return words.size() == 2 ? lowered(words[0]) : "";
}

Recognition seek_keyword(Lines& lines, std::initializer_list<std::string_view> keywords,
                         bool (*begins_header)(Lines)) {
    Recognition found = Recognition::no;
    Lines ahead = lines;
    for (int title = 0; title <= max_title_lines && found != Recognition::yes && ahead.next(); ++title) {
        if (std::find(keywords.begin(), keywords.end(), keyword_of(ahead.line())) == keywords.end()) continue;
        const Recognition here = begins_header(ahead) ? Recognition::yes : Recognition::perhaps;
        if (here > found) lines = ahead;
        found = here;
    }
    return found;
}

std::string_view take_character(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && !begins_character(text[length])) ++length;
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);
    return character;
}

std::size_t RowSyntax::cell_count(std::string_view row) const {
    std::size_t count = 0;
    while (!row.empty()) count += is_separator(take_character(row)) ? 0 : 1;
    return count;
}

bool RowSyntax::next_row(Lines& lines) const {
    while (lines.next()) {
        if (lines.line().find_first_not_of(separators) != std::string_view::npos) return true;
    }
    return false;
}

void read_rows(Lines lines, const Layout& layout, const RowSyntax& syntax, const CellReader& read_cell) {
    if (layout.width != layout.height && rows_have_shape(lines, syntax, layout.height, layout.width)) {
        throw lines.error("the header's two numbers are swapped: it says " + counted(layout.width, "column") +
                          " and " + counted(layout.height, "row") + ", but there are " +
                          counted(layout.height, "column") + " and " + counted(layout.width, "row") +
                          std::string(syntax.swap_advice));
    }
    read_next_rows(lines, layout, syntax, read_cell);
    if (syntax.next_row(lines))
        throw lines.error_at(lines.line(), "an extra row: the header says " + counted(layout.height, "row"));
}

void read_next_rows(Lines& lines, const Layout& layout, const RowSyntax& syntax,
                    const CellReader& read_cell) {
    for (int y = 0; y < layout.height; ++y) {
        if (!syntax.next_row(lines)) {
            throw lines.error_at(lines.line().substr(lines.line().size()),
                                 "a row is missing: the header says " + counted(layout.height, "row") +
                                     ", but the file ends after " + std::to_string(y));
        }
        read_row(lines, layout, syntax, read_cell);
    }
}

}  // namespace foray::terrain
