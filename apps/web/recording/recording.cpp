#include "recording/recording.hpp"

#include "common/lg_json.hpp"
#include "isolation/supervisor.hpp"
#include "run/bundle.hpp"
#include "run/record_json.hpp"

#include <set>

namespace foray::web {
namespace {

constexpr std::size_t max_table_cells = 512 * 512;

/// The two places of each move that some shortest path makes.
std::vector<std::uint32_t> bundle_places(const Picture& picture, const Bundle& bundle) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> moves;
    for (NodeId vertex = 0; vertex < bundle.states.size(); ++vertex) {
        for (const NodeId next : host::edges_from(bundle, vertex))
            moves.emplace(picture.place_of(bundle.states[vertex]), picture.place_of(bundle.states[next]));
    }
    std::vector<std::uint32_t> places;
    for (const auto& [from, to] : moves) places.insert(places.end(), {from, to});
    return places;
}

bool has_distance_tables(const Terrain* terrain) {
    return terrain != nullptr && terrain->goals().size() == 1 &&
           terrain->board().square_count() <= max_table_cells;
}

host::JsonObject distance_tables(const Terrain& terrain) {
    const auto rows = [&](Square origin, lg::Direction direction) {
        return app::table_rows(lg::DistanceTable(terrain, origin, direction, lg::Measure::cost));
    };
    return host::JsonObject()
        .add("from_start", rows(terrain.start_square(), lg::Direction::outward))
        .add("to_goal", rows(terrain.goals()[0], lg::Direction::inward));
}

}  // namespace

std::string Recording::json(const std::vector<std::string>& notes) const {
    host::JsonObject json;
    json.add("record", host::record_json(record)).add("notes", notes);
    if (record.cost) json.add("cost_text", cost_text(*record.cost));
    return json.unclosed() + ',' + course + '}';
}

Recording record_run(const host::Registry& registry, const Picture& picture, const host::Algorithm& algorithm,
                     host::RunSettings settings, std::size_t room) {
    EventLog log(picture, algorithm, room);
    settings.tracer = &log;
    settings.wants_bundle = includes(algorithm.searcher_promises, Promise::bundles);
    host::Result result = host::run_supervised(registry, picture.problem(), algorithm, settings);

    std::vector<std::uint32_t> path;
    for (std::size_t step = 0; result.plan && step < result.plan->size(); ++step)
        path.push_back(picture.place_of((*result.plan)[step]));
    host::JsonObject json;
    json.add("path", path).add("place_count", picture.place_count()).add("cost_scale", log.cost_scale());
    if (result.bundle) json.add("bundle", bundle_places(picture, *result.bundle));
    if (const auto* terrain = picture.problem().as<Terrain>();
        settings.wants_bundle && has_distance_tables(terrain))
        json.add("tables", distance_tables(*terrain));
    if (log.frontier()) json.add("frontier", log.frontier()->json());
    return {std::move(result.record), json.unclosed().substr(1) + ",\"events\":" + log.json(), log.steps()};
}

}  // namespace foray::web
