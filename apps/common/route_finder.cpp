#include "common/route_finder.hpp"

#include "common/run_ended.hpp"
#include "common/supervision.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>

namespace foray::app {
namespace {

/// `lg`, so that one path is the first of all the paths. Past this size its memory matters more.
host::AlgorithmSpec default_algorithm(const host::Registry& registry, const Problem& board) {
    constexpr std::size_t most_squares = std::size_t{1} << 22;
    if (general_terrain(board)->board().square_count() > most_squares) return {};
    return host::parse_algorithm(registry, "lg");
}

}  // namespace

Flag route_algorithm_flag() {
    return {"algorithm", "SPEC", "the searcher, as NAME[:HEURISTIC][,KEY=VALUE...] (default: lg)"};
}

std::shared_ptr<const Problem> open_board(const Arguments& arguments, Options::Entries options) {
    return open_problems(arguments.registry(), {.world = "board", .options = std::move(options)})
        .problems->problem(0);
}

Routes find_routes(const Arguments& arguments, const Problem& board, const host::RunSettings& settings) {
    const host::Registry& registry = arguments.registry();

    const auto by_default = [&] {
        return answered(run_once(registry, board, default_algorithm(registry, board), settings));
    };
    if (!arguments.has("algorithm")) return {by_default()};

    const host::Algorithm algorithm = host::settle_supervised(
        registry, host::parse_algorithm(registry, arguments.text("algorithm")), board);

    if (includes(algorithm.searcher_promises, Promise::bundles))
        return {answered(run_settled(registry, board, algorithm, settings))};
    host::Result chosen = answered(run_settled(registry, board, algorithm, {.limits = settings.limits}));
    if (chosen.record.optimal && !settings.wants_bundle) return {chosen, chosen};
    Routes routes{by_default(), std::move(chosen)};
    if (routes.shortest.plan && !routes.chosen->plan) {
        throw RunEnded(Exit::no_solution,
                       fmt::format("{} found no path, though there is one: {}",
                                   routes.chosen->record.algorithm, routes.chosen->record.message));
    }
    return routes;
}

}  // namespace foray::app
