#include "map_reader.hpp"

#include "reading.hpp"

#include <set>

namespace foray::terrain {
namespace {

bool ends_header(std::string_view line) {
    return lowered(line.substr(0, 4)) == "map";
}

/// Whether this is the usual first line, or keywords, none twice, lead from here to the word `map`.
bool begins_header(Lines lines) {
    if (lowered(lines.line().substr(0, 100)).find("octile") != std::string::npos) return true;
    std::set<std::string> due{"type", "height", "width"};
    while (due.erase(keyword_of(lines.line())) > 0 && lines.next()) {
    }
    return ends_header(lines.line()) && due.size() <= 1;
}

}  // namespace

Recognition seek_map_header(Lines& lines) {
    return seek_keyword(lines, {"type", "height", "width"}, begins_header);
}

Layout read_map_header(Lines& lines) {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    while (!ends_header(lines.line())) {
        const std::vector<std::string_view> words = split(lines.line().substr(0, 100));
        const std::string key = keyword_of(lines.line());
        if (key == "type") {
            if (lowered(words[1]) != "octile") {
                throw lines.error_at(
                    words[1], "the map type " + in_quotes(words[1]) + " is not supported; only 'octile' is");
            }
        } else if (key == "width" || key == "height") {
            std::optional<std::int64_t>& side = key == "width" ? width : height;
            if (side) throw lines.error("the " + key + " is given twice");
            side = parse_side(words[1]);
            if (!side)
                throw lines.error_at(words[1],
                                     "the " + key + " must be a whole number, not " + in_quotes(words[1]));
            const std::string fault = size_fault(width.value_or(1), height.value_or(1));
            if (!fault.empty()) throw lines.error_at(words[1], fault);
        } else {
            throw lines.error("expected 'type octile', 'height H', 'width W' or 'map', not " +
                              in_quotes(lines.line()));
        }
        if (!lines.next()) throw lines.error("the file ends before the line 'map'");
    }
    if (!width || !height)
        throw lines.error(std::string("the header gives no ") + (width ? "height" : "width"));
    return {static_cast<int>(*width), static_cast<int>(*height)};
}

std::optional<std::uint8_t> usual_map_cell(char character) {
    switch (character) {
        case '.':
        case 'G':
        case 'S':
        case 'E':
            return cell::land;
        case '@':
        case 'O':
        case 'T':
            return cell::wall;
        case 'W':
            return cell::water;
        default:
            return std::nullopt;
    }
}

MarkedLayout read_map(const WorldRequest& request, const Text& text) {
    Lines lines(text);
    if (seek_map_header(lines) == Recognition::no)
        throw InputError(text.name, 1, 0, "not a Moving AI map: expected 'type octile'");
    const Legend legend(request.options());
    const bool has_legend = request.options().has("legend");
    bool uses_legend = false;
    MarkedLayout marked{read_map_header(lines)};
    read_rows(lines, marked.layout, {}, [&](const Lines& row, std::string_view character) {
        if (const auto meaning = has_legend ? legend.find(character) : std::nullopt) {
            uses_legend = true;
            return marked.add(*meaning);
        }
        if (const auto cell = usual_map_cell(character[0])) return marked.add(*cell);
        throw row.error_at(
            character, "unknown character " + in_quotes(character) +
                           "; cells are . G S E (open), @ O T (blocked) and W (water), and others as in " +
                           legend.flag_with(Legend::entry(character, "wall")));
    });
    if (has_legend && !uses_legend) add_note(request, unused_legend_note(text));
    marked.layout.cells.shrink_to_fit();
    return marked;
}

}  // namespace foray::terrain
