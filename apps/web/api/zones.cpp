#include "api/answer.hpp"
#include "common/zone_json.hpp"
#include "registry/input.hpp"
#include "text/json_writer.hpp"

#include <numeric>

namespace foray::web {
namespace {

constexpr std::uint64_t max_zone_trajectories = 5000;

/// Whether a chess piece would meet another before the end, which an element of a zone does not mind.
bool is_obstructed(const lg::Battlefield& field, const std::vector<Square>& path) {
    for (std::size_t move = 1; move < path.size(); ++move) {
        const Square from = path[move - 1];
        const int across = path[move].x - from.x;
        const int down = path[move].y - from.y;
        const int strides = std::gcd(across, down);  // 1 for a knight's leap
        for (int stride = 1; stride <= strides; ++stride) {
            const Square square{from.x + across / strides * stride, from.y + down / strides * stride};
            if (square != path.front() && square != path.back() && field.element_on(square)) return true;
        }
    }
    return false;
}

/// Only the main trajectories, which are cheap: a crowded board has hundreds, and the page draws one zone.
std::string mains_json(lg::ZoneSeries& series, app::Allowance& allowance) {
    const lg::Battlefield& field = series.field();
    std::vector<host::JsonObject> mains;
    for (std::optional<lg::Zone> bare; (bare = series.next_main()) && allowance.take_one();) {
        const std::vector<Square> path = app::main_trajectory(*bare);
        std::vector<std::string> names;
        names.reserve(path.size());
        for (const Square square : path) names.push_back(field.name(square));
        mains.emplace_back()
            .add("element", field.name(element_of(field, bare->front())))
            .add("path", names)
            .add("is_obstructed", is_obstructed(field, path));
    }
    return host::to_json(host::JsonObject()
                             .add("main_count", series.count())
                             .add("mains", mains)
                             .add("complete", !allowance.stopped()));
}

}  // namespace

std::string answer(const host::Registry& registry, const FindZones& request) {
    const auto open_board = [&](const Options::Entries& options) {
        return host::open_input(registry, {.world = "board", .options = options}).problems->problem(0);
    };
    app::Allowance allowance({.seconds = search_seconds, .generated = max_zone_trajectories});
    lg::ZoneSeries series(request.options, open_board, search_bytes);
    if (series.horizon()) return mains_json(series, allowance);
    std::string json;
    write_zones_json(series, true, allowance, [&](std::string_view text) { json += text; });
    return json;
}

}  // namespace foray::web
