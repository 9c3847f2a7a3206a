#include "map_source.hpp"
#include "reading.hpp"
#include "rules.hpp"
#include "samples.hpp"
#include "worlds.hpp"

#include <utility>

namespace foray::terrain {
namespace {

constexpr std::string_view pasted_asterisk = "\u2217";

constexpr RowSyntax grid_rows{" \t,;\"\u00A0", "; the number of columns comes first"};

bool has_only(std::string_view line, std::string_view cells) {
    while (!line.empty()) {
        const std::string_view character = take_character(line);
        if (cells.find(character) == std::string_view::npos && !grid_rows.is_separator(character))
            return false;
    }
    return true;
}

/// Rows of nothing but walls and goals, such as a border, could be another format's comments.
bool is_border(std::string_view line) {
    return has_only(line, "#*\u2217");
}

bool looks_like_row(std::string_view line) {
    return has_only(line, "_#*\u2217@:") && !is_border(line);
}

bool is_row_with_start(std::string_view line) {
    return line.find('@') != std::string_view::npos && looks_like_row(line);
}

/// The numbers of a line that holds one or two and nothing else, such as `4 3` or `4x3`.
std::vector<std::int64_t> header_numbers(std::string_view line) {
    std::vector<std::int64_t> numbers;
    line = line.substr(0, line.find_last_not_of(grid_rows.separators) + 1);
    if (line.size() > 100) return numbers;
    for (const std::string_view word : split(line, " \t,;\"xX×\u00A0")) {
        const auto number = parse_side(word);
        if (!number || numbers.size() == 2) return {};
        numbers.push_back(*number);
    }
    return numbers.size() == 1 && line.find_first_of("xX") != std::string_view::npos
               ? std::vector<std::int64_t>{}
               : numbers;
}

struct Header {
    std::int64_t columns;
    std::int64_t rows;
};

/// Whether the next line is as long as one of the header's sides.
bool fits_next_line(Header header, Lines lines) {
    if (!grid_rows.next_row(lines)) return false;
    const auto length = static_cast<std::int64_t>(grid_rows.cell_count(lines.line()));
    return header_numbers(lines.line()).empty() && (length == header.columns || length == header.rows);
}

/// Moves `lines` past any title, onto the header's last line. A title may hold bare numbers too, such as a
/// year, so later numbers replace earlier ones if the rows below agree.
std::optional<Header> seek_header(Lines& lines) {
    constexpr int header_lines = 2;
    std::optional<Header> header;
    std::vector<std::int64_t> previous;
    Lines ahead = lines;
    for (int seen = 0; seen < max_title_lines + header_lines && grid_rows.next_row(ahead); ++seen) {
        if (is_row_with_start(ahead.line())) break;
        std::vector<std::int64_t> numbers = header_numbers(ahead.line());
        if (numbers.size() == 2 || (numbers.size() == 1 && previous.size() == 1)) {
            const Header candidate{numbers.size() == 2 ? numbers[0] : previous[0], numbers.back()};
            if (!header || fits_next_line(candidate, ahead)) {
                header = candidate;
                lines = ahead;
            }
        }
        previous = std::move(numbers);
    }
    return header;
}

InputError missing_header(const Text& text) {
    Lines lines(text);
    lines.next();
    if (header_numbers(lines.line()).empty()) {
        return lines.error("expected the number of columns, not " + in_quotes(lines.line()));
    }
    if (!lines.next()) return lines.error("the file ends before the number of rows");
    return lines.error("expected the number of rows, not " + in_quotes(lines.line()));
}

/// Collects the start and the goals while the rows are read.
struct Marks {
    std::optional<Square> start;
    std::size_t start_line = 0;
    std::vector<Square> goals;
    std::vector<Square> chargers;

    std::uint8_t read(const Lines& lines, std::string_view character, Square square) {
        if (character == "_") return cell::land;
        if (character == "#") return cell::wall;
        if (character == "*" || character == pasted_asterisk) {
            if (goals.size() == max_goals)
                throw lines.error_at(character, "more goals than the limit of 10,000");
            goals.push_back(square);
        } else if (character == "@") {
            if (start)
                throw lines.error_at(
                    character, "a second start '@'; the first is on line " + std::to_string(start_line));
            start = square;
            start_line = lines.number();
        } else if (character == ":") {
            chargers.push_back(square);
        } else {
            throw lines.error_at(
                character, "unknown character " + in_quotes(character) +
                               "; cells are _ (free), # (blocked), * (goal), @ (start) and : (charger)");
        }
        return cell::land;
    }
};

class GridWorld final : public TerrainFileWorld {
public:
    Sample sample(Dice& dice) const override { return grid_sample(dice); }

    Recognition recognise(const Text& text) const override {
        Lines lines(text);
        if (seek_header(lines)) {
            bool has_row = grid_rows.next_row(lines);
            if (!has_row) return Recognition::perhaps;
            while (has_row && is_border(lines.line())) has_row = grid_rows.next_row(lines);
            // Without a start it may well be a maze.
            const bool has_start = text.content.find('@') != std::string::npos;
            const bool has_cells = has_row && looks_like_row(lines.line());
            if (has_cells && has_start) return Recognition::yes;
            if (has_cells || has_start || !has_row) return Recognition::perhaps;
        }
        lines = Lines(text);
        for (int seen = 0; seen <= 10 * max_title_lines && lines.next(); ++seen) {
            if (is_row_with_start(lines.line())) return Recognition::perhaps;
        }
        return Recognition::no;
    }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        MarkedLayout grid = read_grid(required_text(request));
        return one_problem(make_problem(request, std::move(grid.layout), grid.starts[0],
                                        std::move(grid.goals), Visiting::by_action));
    }

private:
    Layout read_layout(WorldRequest& request) const override {
        return read_grid(required_text(request)).layout;
    }

    static MarkedLayout read_grid(const Text& text) {
        Lines lines(text);
        const std::optional<Header> header = seek_header(lines);
        if (!header) throw missing_header(text);
        if (const std::string fault = size_fault(header->columns, header->rows); !fault.empty())
            throw lines.error(fault);

        Layout layout{static_cast<int>(header->columns), static_cast<int>(header->rows)};
        Marks marks;
        read_rows(lines, layout, grid_rows, [&](const Lines& row, std::string_view character) {
            const auto index = static_cast<int>(layout.cells.size());
            layout.cells.push_back(marks.read(row, character, {index % layout.width, index / layout.width}));
        });
        layout.cells.shrink_to_fit();
        if (!marks.start) {
            lines.next();
            throw lines.error_at(lines.line(), "no start: the grid that begins here has no '@'");
        }
        layout.chargers = std::move(marks.chargers);
        return {std::move(layout), {*marks.start}, std::move(marks.goals)};
    }
};

}  // namespace

void add_grid_world(Registrar& registrar) {
    std::vector<Option> options = terrain_options("robot", false);
    options.insert(options.end(), {goals_option(), visit_option(), battery_option()});
    registrar.add<GridWorld>(
        {.name = "grid", .summary = "A _#*@ file: a robot must visit every goal", .options = options});
}

}  // namespace foray::terrain
