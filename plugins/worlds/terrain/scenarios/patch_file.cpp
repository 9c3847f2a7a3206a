#include "patch_file.hpp"

#include "../map_reader.hpp"
#include "../reading.hpp"

namespace foray::terrain {
namespace {

/// The second word of the current line, whose first must be `keyword`.
std::string_view value_of(const Lines& lines, const std::string& keyword, const std::string& example) {
    if (keyword_of(lines.line()) != keyword)
        throw lines.error("expected '" + keyword + ' ' + example + "', not " + in_quotes(lines.line()));
    return split(lines.line())[1];
}

Layout read_patch(Lines& lines) {
    if (!lines.next()) throw lines.error("the file ends before the patch's size");
    Layout patch = read_map_header(lines);
    read_next_rows(lines, patch, {}, [&](const Lines& row, std::string_view character) {
        const std::optional<std::uint8_t> kind = usual_map_cell(character[0]);
        if (!kind) {
            throw row.error_at(character, "unknown character " + in_quotes(character) +
                                              "; a patch's cells are . G S E (open) and @ O T W (blocked)");
        }
        patch.cells.push_back(*kind == cell::land ? cell::land : cell::wall);
    });
    return patch;
}

}  // namespace

std::vector<Layout> read_patches(const Text& text) {
    Lines lines(text);
    seek_keyword(lines, {"type"},
                 [](Lines ahead) { return ahead.next() && keyword_of(ahead.line()) == "patches"; });
    if (keyword_of(lines.line()) != "type" || lowered(split(lines.line())[1]) != "patch")
        throw InputError(text.name, 1, 0, "not a patch file: expected 'type patch'");
    if (!lines.next()) throw lines.error("the file ends before the line 'patches N'");
    const std::string_view stated = value_of(lines, "patches", "N");
    const std::optional<std::int64_t> count = parse_side(stated);
    if (!count) throw lines.error_at(stated, "the number of patches must be whole, not " + in_quotes(stated));

    const std::string promised = "the header says 'patches " + std::string(stated) + "'";
    std::vector<Layout> patches;
    while (lines.next()) {
        if (std::ssize(patches) == *count) throw lines.error("a line after the last patch: " + promised);
        const std::string number = std::to_string(patches.size());
        if (const std::string_view word = value_of(lines, "patch", number);
            parse_side(word) != std::ssize(patches))
            throw lines.error_at(word, "patches are numbered in order from 0, so this must be " + number);
        patches.push_back(read_patch(lines));
    }
    if (std::ssize(patches) < *count)
        throw lines.error("a patch is missing: " + promised + ", but the file ends after " +
                          std::to_string(patches.size()));
    return patches;
}

}  // namespace foray::terrain
