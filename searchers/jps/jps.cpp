#include "../octile_map.hpp"
#include "jump_search.hpp"
#include "jump_sources.hpp"

#include <foray/octile.hpp>
#include <foray/preprocessing.hpp>
#include <foray/searcher.hpp>
#include <foray/terrain.hpp>

namespace foray::jps {
namespace {

/// Whether the query is so short, on so large a map, that A* would finish before the map was scanned.
bool is_local(const Terrain& terrain) {
    constexpr Cost large_map = Cost{1} << 21;
    const auto squares = static_cast<Cost>(terrain.board().square_count());
    const Cost steps = octile_distance(terrain.goals()[0] - terrain.start_square()) / step_cost;
    return squares > large_map && 256 * steps * steps < squares;
}

template <class Source>
class JumpPointSearch final : public Searcher {
public:
    JumpPointSearch(std::string_view shared_key, int rank) : shared_key_(shared_key), rank_(rank) {}

    Fit fit(const Task& task) const override {
        if (const std::string_view reason = why_no_octile_map(task.problem()); !reason.empty())
            return Fit::refuse(std::string(reason));
        const Terrain& terrain = *task.problem().as<Terrain>();
        if (terrain.goals().size() != 1) return Fit::refuse("it needs exactly one goal");
        return {Promise::complete | Promise::optimal, is_local(terrain) ? 0 : rank_};
    }

    void run(Search& search) const override {
        const auto& preprocessing =
            preprocessed(search, shared_key_, [&] { return typename Source::Preprocessing(search); });
        JumpSearch<Source>(search, *search.problem().as<Terrain>(), preprocessing).run();
    }

private:
    std::string_view shared_key_;
    int rank_;
};

}  // namespace
}  // namespace foray::jps

FORAY_PLUGIN(registrar) {
    using namespace foray::jps;
    const std::string promises =
        "Complete and optimal, for one goal on eight-direction maps without corner cutting. Counts jump "
        "points.";
    registrar.add({.name = "jps",
                   .summary = "Jump point search: A* that skips along rows, columns and diagonals",
                   .promises = promises},
                  std::make_unique<JumpPointSearch<ScannedJumps>>("jps/bits", 50));
    // One query never repays the table, so this one is not taken unasked.
    registrar.add({.name = "jps-plus",
                   .summary = "Jump point search with its jumps worked out once for each map",
                   .promises = promises},
                  std::make_unique<JumpPointSearch<TabledJumps>>("jps/table", 0));
}
