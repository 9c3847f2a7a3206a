#pragma once

#include "run/runner.hpp"

#include <foray/detail/changing_map.hpp>
#include <foray/map.hpp>

#include <list>

namespace foray::host {

/// Stops a query at the caller's word.
class Canceller final : public Overseer {
public:
    explicit Canceller(const Cancel& cancel) : cancel_(cancel) {}

    std::optional<Status> check(const Limits& /*limits*/, Clock::duration /*elapsed*/) override {
        return cancel_ && cancel_() ? std::optional(Status::interrupted) : std::nullopt;
    }

private:
    const Cancel& cancel_;
};

/// One thread's checked runs on a map. It settles each algorithm once, and after that only asks if it fits.
class Router {
public:
    Router(const Registry& registry, const detail::ChangingMap& map, std::shared_ptr<ReadOnlyValues> values)
        : registry_(registry), map_(map), runner_(registry, std::move(values)) {}

    const detail::ChangingMap& map() const { return map_; }

    /// As `Map::route`, between open cells.
    std::optional<Route> route(Square start, Square target, const RouteOptions& options);
    std::string default_algorithm();

private:
    struct Settled {
        std::string name;
        bool is_for_plain_cells;
        std::uint64_t revision;
        Algorithm algorithm;
    };

    const Algorithm& usual_algorithm(std::string_view name, const Problem& query);
    Algorithm settle(std::string_view name, const Problem& problem) const;
    std::unique_ptr<Problem> typical_query() const;

    const Registry& registry_;
    const detail::ChangingMap& map_;
    Runner runner_;
    std::list<Settled> settled_;
};

}  // namespace foray::host
