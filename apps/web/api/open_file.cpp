// The route `open`, for plain grids and maps. Releases promise it; the page itself uses `terrain`.
#include "api/answer.hpp"
#include "api/map_rows.hpp"
#include "recording/picture.hpp"
#include "registry/input.hpp"
#include "text/json_writer.hpp"
#include "text/text_stream.hpp"

#include <fmt/format.h>

namespace foray::web {
namespace {

/// A map file has no start, and its world cannot be opened without one.
std::string some_open_square(const std::vector<std::string_view>& rows) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (const std::size_t x = rows[y].find_first_of(".GSEW"); x != std::string_view::npos)
            return fmt::format("{},{}", x, y);
    }
    return "0,0";
}

std::string walls_and_ground(const Board& board) {
    std::string cells;
    for (std::uint32_t cell = 0; cell < board.square_count(); ++cell)
        cells += board.is_open(board.square(cell)) ? '.' : '@';
    return cells;
}

}  // namespace

std::string answer(const host::Registry& registry, const OpenFile& request) {
    host::InputSpec spec{.text = host::decode_text(upload_name, request.bytes),
                         .may_read_other_files = false};
    const auto is_for = [&](const char* world) {
        return registry.find(World::kind, world).as<World>().recognise(*spec.text) != Recognition::no;
    };
    const bool is_map = is_for("map");
    // This answer has no costs on cells, so a maze is refused rather than shown without them.
    if (!is_map &&
        !(is_for("grid") && (spec.text->content.find('@') != std::string::npos || !is_for("maze")))) {
        throw InputError(std::string(upload_name) + " is neither a _#*@ grid nor a Moving AI .map file" +
                         (is_for("maze") ? "; /api/terrain reads mazes and costs" : ""));
    }
    spec.world = is_map ? "map" : "grid";
    const std::vector<std::string_view> rows = map_rows(*spec.text);
    if (is_map) spec.options = {{"from", some_open_square(rows)}, {"to", some_open_square(rows)}};

    const std::shared_ptr<const Problem> problem = host::open_input(registry, spec).problems->problem(0);
    const Picture picture(*problem);
    const Geometry& terrain = *picture.terrain();
    const Board& board = terrain.board();
    std::vector<std::uint32_t> goals;
    for (const Square goal : terrain.goals()) goals.push_back(board.index(goal));
    return host::to_json(host::JsonObject()
                             .add("world", spec.world)
                             .add("width", board.width())
                             .add("height", board.height())
                             .add("cells", is_map ? joined(rows, "") : walls_and_ground(board))
                             .add("start", board.index(terrain.start_square()))
                             .add("goals", goals));
}

}  // namespace foray::web
