#include "embed/router.hpp"

#include <foray/general_terrain.hpp>

namespace foray::host {
namespace {

bool still_fits(const Algorithm& algorithm, const Problem& problem) {
    if (!algorithm.refusal.empty()) return false;
    const auto is_as_before = [](const Fit& fit, Promise before) {
        return fit.refusal.empty() && fit.promises == before;
    };
    return is_as_before(searcher_fit(algorithm, problem), algorithm.searcher_promises) &&
           (algorithm.spec.heuristic == nullptr ||
            is_as_before(heuristic_fit(*algorithm.spec.heuristic, algorithm.heuristic_options, problem),
                         algorithm.heuristic_promises));
}

Route route_of(const Result& result, const Board& board) {
    const Plan& plan = result.plan.value();
    Route route{std::vector<Square>(plan.size()), static_cast<double>(result.record.cost.value()),
                result.record.optimal};
    const Word* index = plan[0].data();
    for (Square& cell : route.path) cell = board.square(static_cast<std::uint32_t>(*index++));
    return route;
}

}  // namespace

std::optional<Route> Router::route(Square start, Square target, const RouteOptions& options) {
    const std::unique_ptr<Problem> problem = map_.pose(start, target);
    Canceller canceller(options.cancel);
    const Algorithm& usual = usual_algorithm(options.algorithm, *problem);
    std::optional<Algorithm> other;
    const Algorithm& algorithm =
        still_fits(usual, *problem) ? usual : other.emplace(settle(options.algorithm, *problem));
    const Result result =
        runner_.run_settled(*problem, algorithm, {.wants_whole_record = false, .overseer = &canceller});
    const Record& record = result.record;
    switch (record.status) {
        case Status::solved:
            return route_of(result, map_.seen_from(start));
        case Status::unsolvable:
            return std::nullopt;
        case Status::unsupported:
            throw InputError(record.message);
        case Status::failed:
            throw PluginError(canonical_name(registry_, algorithm.spec) + " failed: " + record.message);
        default:
            throw SearchStopped(canonical_name(registry_, algorithm.spec) +
                                " found no route: " + record.message);
    }
}

std::string Router::default_algorithm() {
    const std::unique_ptr<Problem> query = typical_query();
    const Algorithm& usual = usual_algorithm({}, *query);
    return canonical_name(registry_, still_fits(usual, *query) ? usual.spec : settle({}, *query).spec);
}

const Algorithm& Router::usual_algorithm(std::string_view name, const Problem& query) {
    constexpr std::size_t most_kept = 16;
    const bool has_plain_cells = query.as<Terrain>() != nullptr;
    const auto* history = query.as<detail::MapHistory>();
    const std::uint64_t revision = history != nullptr ? history->revision() : 0;
    const auto known = std::ranges::find_if(settled_, [&](const Settled& each) {
        return each.is_for_plain_cells == has_plain_cells && each.name == name;
    });
    if (known != settled_.end()) {
        // After many changes, another algorithm may be the best.
        if (revision - known->revision <= map_.seen_from({}).square_count() / 64 + 64)
            return known->algorithm;
        settled_.erase(known);
    }
    if (settled_.size() == most_kept) settled_.pop_front();
    return settled_
        .emplace_back(Settled{std::string(name), has_plain_cells, revision, settle(name, *typical_query())})
        .algorithm;
}

Algorithm Router::settle(std::string_view name, const Problem& problem) const {
    return settle_algorithm(registry_, name.empty() ? AlgorithmSpec{} : parse_algorithm(registry_, name),
                            problem);
}

/// A long query that does not begin on water. What is best for one short query need not be for many, and the
/// choice must not depend on which came first.
std::unique_ptr<Problem> Router::typical_query() const {
    const Board& board = map_.seen_from({});
    Square start;
    for (std::uint32_t index = 0; index < board.square_count(); ++index) {
        start = board.square(index);
        if (!map_.is_water(start)) break;
    }
    const auto far_end = [](int place, int size) { return 2 * place < size ? size - 1 : 0; };
    return map_.pose(start, {far_end(start.x, board.width()), far_end(start.y, board.height())});
}

}  // namespace foray::host
