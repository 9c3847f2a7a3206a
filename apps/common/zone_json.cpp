#include "common/zone_json.hpp"

#include "text/json_writer.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

using host::JsonObject;

std::vector<std::string> names_of(const lg::Battlefield& field, const std::vector<Square>& squares) {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares) names.push_back(field.name(square));
    return names;
}

JsonObject link_json(const lg::Battlefield& field, const lg::Link& link) {
    return JsonObject()
        .add("negation", link.branch->negation)
        .add("element", field.name(element_of(field, *link.branch)))
        .add("from", field.name(link.from()))
        .add("to", field.name(link.to()))
        .add("moves", link.moves())
        .add("time", link.time())
        .add("count", link.count);
}

std::vector<JsonObject> translations_json(const lg::ZoneSeries& series,
                                          const std::vector<lg::Zone>& history) {
    const lg::Battlefield& field = series.field();
    std::vector<JsonObject> translations;
    for (std::size_t index = 0; index + 1 < history.size(); ++index) {
        const lg::ElementMove& move = series.play().moves[index];
        std::vector<JsonObject> changes;
        for (const lg::Change& change : lg::changes(history[index], move, history[index + 1])) {
            const auto why =
                change.loss == lg::Loss::none ? std::nullopt : std::optional(loss_name(change.loss));
            changes.push_back(link_json(field, change.link)
                                  .add("shortened", change.shortened)
                                  .add("dropped", change.dropped)
                                  .add("why", why)
                                  .add("time_after", change.time));
        }
        translations.push_back(
            JsonObject().add("move", field.name({move.from, move.to})).add("changes", changes));
    }
    return translations;
}

JsonObject zone_json(const lg::ZoneSeries& series, const std::vector<lg::Zone>& history) {
    const lg::Battlefield& field = series.field();
    std::vector<JsonObject> links;
    std::string count = "0";
    for (const lg::Link& link : links_of(history.back())) {
        links.push_back(link_json(field, link));
        count = lg::decimal_sum(count, link.count);
    }
    JsonObject zone;
    zone.add("main", names_of(field, main_trajectory(history.back())))
        .add("count", count)
        .add("links", links);
    if (history.size() > 1) zone.add("translations", translations_json(series, history));
    return zone;
}

void write_trajectories(const lg::Battlefield& field, const lg::Zone& zone, Allowance& allowance,
                        const Sink& write) {
    const auto trajectory = [](const lg::Branch& branch, std::string_view path, NodeId end) {
        return fmt::format(R"({{"negation":{},"path":{},"time":{}}})", branch.negation, path,
                           branch.times[end]);
    };
    write(R"(,"trajectories":[)");
    write(trajectory(zone[0], host::to_json(names_of(field, main_trajectory(zone))), zone[0].fan.size() - 1));
    PathSpeller spelled(field, json_path_style());
    allowance.for_each_negation(zone, [&](const lg::Branch& branch, std::span<const NodeId> vertices) {
        write(',' + trajectory(branch, spelled(branch, vertices), vertices.back()));
    });
    write("]");
}

JsonObject position_json(const lg::ZoneSeries& series) {
    const lg::Battlefield& field = series.field();
    std::vector<JsonObject> elements;
    for (const lg::Element& element : series.play().remaining) {
        elements.push_back(JsonObject()
                               .add("side", side_letter(element.side))
                               .add("piece", element.piece)
                               .add("square", field.name(element.square)));
    }
    return JsonObject()
        .add("width", field.geometry().board().width())
        .add("height", field.geometry().board().height())
        .add("blocked", names_of(field, {field.blocked().begin(), field.blocked().end()}))
        .add("elements", elements);
}

/// In a pass of their own, because there may be too many to hold back.
void write_dropped_zones(lg::ZoneSeries& series, Allowance& allowance, const Sink& write) {
    write(R"(,"dropped_zones":[)");
    std::string_view gap;
    series.rewind();
    for (std::optional<lg::Zone> bare; allowance.has_time() && (bare = series.next_main());) {
        const auto ending = series.ending_of(*bare);
        if (!ending || !allowance.take_one()) continue;
        const lg::ElementMove& move = series.play().moves[ending->move];
        write(std::exchange(gap, ","));
        write(to_json(JsonObject()
                          .add("main", names_of(series.field(), main_trajectory(*bare)))
                          .add("move", series.field().name({move.from, move.to}))
                          .add("why", loss_name(ending->loss))));
    }
    write("]");
}

}  // namespace

void write_zones_json(lg::ZoneSeries& series, bool lists_trajectories, Allowance& allowance,
                      const Sink& write) {
    write(position_json(series).add("main_count", series.count()).unclosed() + R"(,"zones":[)");
    std::string_view gap;
    for (std::optional<lg::Zone> bare; (bare = series.next_main()) && allowance.has_time();) {
        if (series.ending_of(*bare)) continue;
        const auto history = allowance.history_of(series, std::move(*bare));
        if (!history) break;
        write(std::exchange(gap, ","));
        write(zone_json(series, *history).unclosed());
        if (lists_trajectories) write_trajectories(series.field(), history->back(), allowance, write);
        write("}");
    }
    write("]");
    if (!series.play().moves.empty()) write_dropped_zones(series, allowance, write);
    write(fmt::format(",\"complete\":{}}}\n", !allowance.stopped()));
}

}  // namespace foray::app
