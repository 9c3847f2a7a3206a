#include <foray/lg.hpp>

#include "embed/lg_maker.hpp"
#include "embed/run_limits.hpp"
#include "embed/solver_registry.hpp"
#include "lg/heat_map.hpp"
#include "lg/zone_series.hpp"

namespace foray {
namespace {

std::vector<std::vector<int>> table_of(const Problem& problem, std::string_view name,
                                       lg::Direction direction) {
    const Terrain* terrain = general_terrain(problem);
    if (terrain == nullptr) throw InputError("a table of distances needs a board, grid, maze or map");
    const Board& board = terrain->board();
    const lg::DistanceTable table(*terrain, lg::open_square(*terrain, name), direction);
    std::vector rows(board.height(), std::vector(board.width(), -1));
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (const Cost distance = table[{x, y}]; distance != infinite_cost)
                rows[y][x] = static_cast<int>(distance / step_cost);
        }
    }
    return rows;
}

}  // namespace

std::vector<std::vector<int>> moves_from(const Problem& problem, std::string_view square) {
    return table_of(problem, square, lg::Direction::outward);
}

std::vector<std::vector<int>> moves_to(const Problem& problem, std::string_view square) {
    return table_of(problem, square, lg::Direction::inward);
}

/// Of a problem, or else of a link, whose vertices have names.
struct Trajectories::Parts {
    std::string count;
    std::optional<Bundle> bundle;
    std::shared_ptr<const Problem> problem = {};
    std::vector<std::string> names = {};
    std::optional<lg::TrajectoryIndex> lazy_index = {};

    lg::TrajectoryIndex& index() { return lazy_index ? *lazy_index : lazy_index.emplace(*bundle); }

    Trajectory named(std::span<const NodeId> vertices) const {
        Trajectory trajectory;
        Plan plan(bundle->states.state_words());
        for (const NodeId vertex : vertices)
            problem ? plan.push_back(bundle->states[vertex]) : trajectory.push_back(names[vertex]);
        return problem ? host::path_names(*problem, plan) : trajectory;
    }
};

Trajectories detail::LgMaker::trajectories(host::Result result, std::shared_ptr<const Problem> problem) {
    const host::Record& record = result.record;
    if (record.status == host::Status::failed) throw PluginError(record.message);
    if (record.status == host::Status::unsupported) throw InputError(record.message);
    if (!record.count) throw std::runtime_error(record.message);
    auto parts = std::make_shared<Trajectories::Parts>();
    parts->count = *record.count;
    parts->bundle = std::move(result.bundle);
    parts->problem = std::move(problem);
    return Trajectories(std::move(parts));
}

Trajectories::Trajectories(const Solver& solver, const std::shared_ptr<const Problem>& problem,
                           const SolveLimits& limits)
    : Trajectories(detail::LgMaker::trajectories(
          host::Runner(host::registry_of(solver))
              .run(*problem, {}, {.limits = run_limits(limits), .wants_bundle = true}),
          problem)) {}

const std::string& Trajectories::count() const {
    return parts_->count;
}

Trajectory Trajectories::kth(std::string_view number) const {
    if (!parts_->bundle) throw InputError("there is no trajectory");
    return parts_->named(parts_->index().kth(number));
}

std::map<std::string, std::string> Trajectories::through() const {
    std::map<std::string, std::string> counts;
    if (parts_->bundle && parts_->problem) {
        for (auto& place : lg::heat_map(*parts_->problem, *parts_->bundle, parts_->index()).places)
            counts[place.name] = std::move(place.through.count);
    }
    for (NodeId vertex = 0; vertex < parts_->names.size(); ++vertex)
        counts[parts_->names[vertex]] = parts_->index().meetings({&vertex, 1});
    return counts;
}

void Trajectories::for_each(const std::function<bool(const Trajectory&)>& visit) const {
    if (!parts_->bundle) return;
    host::for_each_path(*parts_->bundle, [&](std::span<const NodeId> vertices, std::size_t /*shared*/) {
        return visit(parts_->named(vertices));
    });
}

struct ZoneLink::Parts {
    std::shared_ptr<const lg::Battlefield> field;
    std::shared_ptr<const lg::Zone> zone;
    lg::Link link;
};

int ZoneLink::negation() const {
    return parts_->link.branch->negation;
}

std::string ZoneLink::element() const {
    return parts_->field->name(lg::element_of(*parts_->field, *parts_->link.branch));
}

std::string ZoneLink::end() const {
    return parts_->field->name(parts_->link.to());
}

int ZoneLink::moves() const {
    return parts_->link.moves();
}

int ZoneLink::time() const {
    return parts_->link.time();
}

const std::string& ZoneLink::count() const {
    return parts_->link.count;
}

Trajectories ZoneLink::trajectories() const {
    const lg::Link& link = parts_->link;
    const lg::Fan fan = link.branch->fan.ending_on([&](NodeId vertex) { return vertex == link.end; });
    auto parts = std::make_shared<Trajectories::Parts>();
    parts->count = link.count;
    parts->bundle = fan.bundle();
    for (NodeId vertex = 0; vertex < fan.size(); ++vertex)
        parts->names.push_back(parts_->field->name(fan.square(vertex)));
    return Trajectories(std::move(parts));
}

struct Zones::Parts : lg::ZoneSeries {
    using ZoneSeries::ZoneSeries;
};

Zones detail::LgMaker::zones(const host::Registry& registry, const Options::Entries& options,
                             const lg::OpenBoard& open) {
    return Zones(std::make_shared<Zones::Parts>(options, open, host::default_memory_limit(), &registry));
}

Zones::Zones(const Solver& solver, const Options::Entries& options)
    : Zones(detail::LgMaker::zones(host::registry_of(solver), options, [&](const Options::Entries& board) {
          return solver.open("board", board)->problem(0);
      })) {}

std::optional<std::vector<ZoneLink>> Zones::next(const std::function<void()>& poll) {
    const auto poll_if_wanted = [&] {
        if (poll) poll();
    };
    for (; std::optional<lg::Zone> bare = parts_->next_main(); poll_if_wanted()) {
        if (parts_->ending_of(*bare)) continue;
        const auto zone = std::make_shared<const lg::Zone>(
            std::move(parts_->history_of(std::move(*bare), poll_if_wanted).back()));
        const std::shared_ptr<const lg::Battlefield> field(parts_, &parts_->field());
        std::vector<ZoneLink> links;
        for (lg::Link& link : lg::links_of(*zone))
            links.push_back(
                ZoneLink(std::make_shared<ZoneLink::Parts>(ZoneLink::Parts{field, zone, std::move(link)})));
        return links;
    }
    return std::nullopt;
}

}  // namespace foray
