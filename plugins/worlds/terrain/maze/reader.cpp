#include "reader.hpp"

#include "../reading.hpp"
#include "sheet.hpp"

#include <array>
#include <map>

namespace foray::terrain {
namespace {

using Cut = RowFormat::Cut;
using Kind = Meaning::Kind;

constexpr std::size_t most_symbols_named = 30;
constexpr std::size_t longest_symbol_named = 30;

/// Where the meaning of a cell comes from.
enum class Source { legend, usual_symbol, number, unknown };

struct Reading {
    Source source = Source::unknown;
    Meaning meaning = {};
    double number = 0;
};

bool is_pacman_layout(const Sheet& sheet, const Legend& legend) {
    std::ptrdiff_t balance = 0;
    for (const Row& row : sheet.rows)
        balance += std::ranges::count(row.text, '%') - std::ranges::count(row.text, '#');
    return balance > 0 && legend.find("%").value_or(Meaning{Kind::wall}).kind == Kind::wall;
}

class Reader {
public:
    Reader(const WorldRequest& request, const Text& text)
        : request_(request),
          text_(text),
          legend_(request.options()),
          sheet_(find_sheet(request, text, legend_)),
          maze_{{{sheet_.width, static_cast<int>(sheet_.rows.size())}}, is_pacman_layout(sheet_, legend_)} {
        for (char byte = 0; byte < '\x7F'; ++byte) ascii_.at(byte) = look_up({&byte, 1});
    }

    Maze read() && {
        maze_.marked.layout.cells.reserve(sheet_.rows.size() * sheet_.width);
        for (const Row& row : sheet_.rows) read_row(row);
        if (!unknown_.empty()) throw unknown_symbols();
        check_gaps();
        check_decimal_marks();
        if (second_start_ && !request_.options().has("from")) {
            throw error_at(*second_start_, "a second start; choose one with --from, or give " +
                                               in_quotes(second_start_->cell) +
                                               " another meaning in the legend");
        }
        check_zeros_and_ones();
        if (request_.options().has("legend") && !uses_legend_) add_note(request_, unused_legend_note(text_));
        return std::move(maze_);
    }

private:
    struct Place {
        Row row;
        std::string_view cell;
    };

    Reading look_up(std::string_view symbol) const {
        if (const auto meaning = legend_.find(symbol)) return {Source::legend, *meaning};
        if (maze_.is_pacman && symbol.size() == 1) {
            if (symbol == ".") return {Source::usual_symbol, {Kind::goal}};
            // Ghosts, numbered ghosts and capsules.
            if (std::string_view("G1234oO").find(symbol) != std::string_view::npos)
                return {Source::usual_symbol};
        }
        if (const auto meaning = usual_meaning(symbol)) return {Source::usual_symbol, *meaning};
        if (const auto number = parse_cell_number(symbol))
            return {Source::number, meaning_of_number(*number), *number};
        return {};
    }

    void read_row(const Row& row) {
        const std::vector<std::string_view> cells = sheet_.format.cells(row.text);
        for (const std::string_view cell : cells) read_cell({row, cell});
        if (std::ssize(cells) == sheet_.width) return;
        const Place end{row, row.text.substr(row.text.find_last_not_of(blanks) + 1, 0)};
        if (sheet_.format.cut == Cut::at_blanks || sheet_.format.cut == Cut::at_separator) {
            if (sheet_.format.full_length(row.text) < static_cast<std::size_t>(sheet_.width))
                throw short_row(end);
        } else if (!short_row_) {
            short_row_ = end;
        }
        for (auto x = std::ssize(cells); x < sheet_.width; ++x) read_cell(end);
    }

    void read_cell(const Place& place) {
        const std::string_view symbol = place.cell.empty() ? " " : place.cell;
        const auto byte = static_cast<unsigned char>(symbol[0]);
        const Reading reading = symbol.size() == 1 && byte < ascii_.size() ? ascii_[byte] : look_up(symbol);
        uses_legend_ |= reading.source == Source::legend;
        if (reading.source == Source::number) {
            has_number_ = true;
            if (reading.number == 0 && !zero_) zero_ = place;
            if (symbol.size() > 1) watch_decimal_mark(place);
            is_zeros_and_ones_ &= reading.number == 0 || reading.number == 1;
        } else if (reading.source == Source::unknown) {
            if (unknown_.empty()) first_unknown_ = place;
            if (unknown_.size() < most_symbols_named || unknown_.contains(symbol)) ++unknown_[symbol];
        } else if (reading.source == Source::usual_symbol && symbol == " ") {
            if (!gap_) gap_ = place;
        } else if (reading.source == Source::usual_symbol) {
            has_drawn_cell_ |= reading.meaning.kind == Kind::wall || reading.meaning.kind == Kind::floor;
        }
        has_written_floor_ |= reading.meaning.kind == Kind::floor && symbol != " ";
        maze_.marked.add(reading.meaning);
        if (maze_.marked.starts.size() > 1 && !second_start_) second_start_ = place;
    }

    void watch_decimal_mark(const Place& place) {
        const std::string_view number = place.cell;
        has_decimal_comma_ |= number.find(',') != std::string_view::npos;
        const std::size_t point = number.find('.');
        if (point == std::string_view::npos) return;
        const bool may_group = point + 4 == number.size() && point > 0 && point <= 3 && number[0] != '0';
        has_decimal_point_ |= !may_group;
        if (may_group && !grouping_point_) grouping_point_ = place;
    }

    /// Where the comma is the decimal mark, and so semicolons part the fields, `1.250` is a whole number.
    void check_decimal_marks() const {
        if (!grouping_point_) return;
        const std::string number = in_quotes(grouping_point_->cell);
        if (has_decimal_comma_)
            throw error_at(*grouping_point_,
                           number + " is among decimal commas; write it without a separator of thousands");
        if (sheet_.format.separator == ';' && !has_decimal_point_)
            add_note(request_,
                     error_at(*grouping_point_, "the point in " + number + " is taken for a decimal point")
                         .what());
    }

    InputError error_at(const Place& place, const std::string& cause) const {
        const std::string_view before(place.row.text.data(), place.cell.data());
        return {text_.name, place.row.number, character_count(before) + 1, cause};
    }

    InputError short_row(const Place& end) const {
        return error_at(end, "the row is too short: it has " +
                                 std::to_string(sheet_.format.cells(end.row.text).size()) +
                                 " cells, but line " + std::to_string(sheet_.widest_line) + " has " +
                                 std::to_string(sheet_.width) + skip_advice(end.row));
    }

    std::string skip_advice(const Row& row) const {
        if (row.number != sheet_.rows[0].number) return "";
        return "; if the line is no part of the maze, add --set skip=" + std::to_string(row.number);
    }

    /// Entries for the symbols that have no meaning yet, each followed by a blank.
    std::string likely_entries() const {
        std::string entries;
        for (const auto& [symbol, count] : unknown_) {
            if (symbol.size() <= longest_symbol_named &&
                symbol.find_first_of(blanks) == std::string_view::npos)
                entries +=
                    Legend::entry(symbol, likely_meaning(symbol, count == 1 && maze_.marked.starts.empty(),
                                                         count == 1 && maze_.marked.goals.empty())) +
                    ' ';
        }
        return entries;
    }

    InputError unknown_symbols() const {
        const std::string_view symbol = first_unknown_.cell;
        std::string cause =
            (character_count(symbol) == 1 ? "unknown character " : "unknown cell ") + in_quotes(symbol);
        const std::string entries = (are_zeros_and_ones_unclear() ? "1=wall 0=1 " : "") + likely_entries();
        if (symbol.find(',') != std::string_view::npos) {
            cause += "; write numbers with a decimal point, and without separators of thousands";
        } else if (!entries.empty()) {
            cause += "; say what each cell is (wall, start, goal or a cost), as in " +
                     legend_.flag_with(trimmed(entries));
        }
        return error_at(first_unknown_, cause + skip_advice(first_unknown_.row));
    }

    /// In a picture a gap is an open cell; among numbers it is a missing one.
    void check_gaps() const {
        if (sheet_.format.cut == Cut::every_second_character && !has_written_floor_)
            add_note(request_, text_.name + ": every second column is blank, and is taken to be no cell");
        if (!has_number_) return;
        if (sheet_.format.is_picture() ||
            (sheet_.format.cut == Cut::every_second_character && has_drawn_cell_)) {
            if (short_row_) {
                add_note(
                    request_,
                    error_at(*short_row_, "the row is short, and ends in open cells that cost 1").what());
            }
        } else if (short_row_) {
            throw short_row(*short_row_);
        } else if (gap_) {
            throw error_at(*gap_, "an empty cell among numbers; fill it, or say what it is, as in " +
                                      legend_.flag_with(Legend::entry(" ", "wall")) + skip_advice(gap_->row));
        }
    }

    bool are_zeros_and_ones_unclear() const {
        const bool is_one_open = legend_.find("1").value_or(Meaning{Kind::wall}).kind == Kind::floor;
        return zero_ && is_zeros_and_ones_ && !has_drawn_cell_ && !is_one_open;
    }

    void check_zeros_and_ones() const {
        if (!zero_ || !are_zeros_and_ones_unclear()) return;
        if (legend_.find("1"))
            throw error_at(*zero_,
                           "0 would be a wall too; say what it is, as in " + legend_.flag_with("0=1"));
        throw error_at(*zero_, "in a matrix of only 0 and 1, either could be the wall; say which, with " +
                                   legend_.flag_with("1=wall 0=1") + " or " +
                                   legend_.flag_with("0=wall 1=1"));
    }

    const WorldRequest& request_;
    const Text& text_;
    Legend legend_;
    Sheet sheet_;
    Maze maze_;
    std::array<Reading, 0x7F> ascii_;

    std::map<std::string_view, std::size_t> unknown_;  ///< With how often each occurs.
    Place first_unknown_{};
    std::optional<Place> gap_;
    std::optional<Place> short_row_;
    std::optional<Place> zero_;
    std::optional<Place> second_start_;
    std::optional<Place> grouping_point_;
    bool has_decimal_comma_ = false;
    bool has_decimal_point_ = false;
    bool uses_legend_ = false;
    bool has_written_floor_ = false;
    bool has_number_ = false;
    bool has_drawn_cell_ = false;  ///< A wall or floor that is a symbol, not a number.
    bool is_zeros_and_ones_ = true;
};

}  // namespace

Maze read_maze(const WorldRequest& request, const Text& text) {
    constexpr std::string_view no_break_space = "\u00A0";
    if (text.content.find(no_break_space) == std::string::npos) return Reader(request, text).read();
    // Pictures pasted from the web have these for blanks.
    Text plain{text.name, {}};
    for (std::string_view rest = text.content; !rest.empty();) {
        const std::string_view character = take_character(rest);
        plain.content += character == no_break_space ? " " : character;
    }
    return Reader(request, plain).read();
}

}  // namespace foray::terrain
