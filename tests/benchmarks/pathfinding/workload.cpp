#include "benchmarks/pathfinding/workload.hpp"

#include "support/problems.hpp"

#include <foray/terrain.hpp>

#include <fmt/format.h>

#include <random>
#include <set>

namespace foray::benchmark {
namespace {

namespace fs = std::filesystem;

std::string scenario_row(const std::string& map, const Terrain& query, double length) {
    return fmt::format("0 {} {} {} {} {} {} {} {}\n", fs::path(map).filename().string(),
                       query.board().width(), query.board().height(), query.start_square().x,
                       query.start_square().y, query.goals()[0].x, query.goals()[0].y, length);
}

}  // namespace

std::vector<Workload> sampled_workloads(const std::string& folder, std::size_t queries,
                                        const test::TemporaryFolder& scratch) {
    std::vector<Workload> workloads;
    for (const fs::path& file :
         std::set<fs::path>(fs::directory_iterator(folder), fs::directory_iterator())) {
        if (file.extension() != ".scen") continue;
        const host::Input input = test::open_file(file);
        const std::string id = std::to_string(workloads.size());
        const std::string map = scratch.write(id + ".map", test::read_file(input.other_files.at(0)));
        const auto first = input.problems->problem(0);
        const std::size_t step = std::max<std::size_t>(input.problems->size() / queries, 1);
        std::string rows = "version 1\n";
        for (std::size_t row = step / 2; row < input.problems->size(); row += step) {
            const auto problem = input.problems->problem(row);
            const double length = input.problems->stated_cost(row).value();
            if (problem->space() == first->space() && std::isfinite(length))
                rows += scenario_row(map, *problem->as<Terrain>(), length);
        }
        workloads.push_back({fs::path(input.other_files[0]).stem(), map, scratch.write(id + ".scen", rows)});
    }
    return workloads;
}

Workload random_workload(int side, unsigned wall_percent, std::size_t queries, int reach,
                         const test::TemporaryFolder& scratch) {
    std::mt19937 random(1);
    std::string cells;
    for (int index = 0; index < side * side; ++index) {
        cells += index > 0 && random() % 100 < wall_percent ? '@' : '.';
        if (index % side == side - 1) cells += '\n';
    }
    const std::string name = fmt::format("random-{}-{}", side, wall_percent);
    const std::string map = scratch.write(
        name + ".map", fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n{1}", side, cells));
    const auto any = test::open_file(map, {{"from", "0,0"}, {"to", "0,0"}}).problems->problem(0);
    const Terrain& terrain = *any->as<Terrain>();

    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    std::string rows = "version 1\n";
    while (queries > 0) {
        const Square start{below(side), below(side)};
        const Square goal = start + Offset{below(2 * reach + 1) - reach, below(2 * reach + 1) - reach};
        if (!terrain.board().is_open(start) || !terrain.board().is_open(goal)) continue;
        const auto problem = terrain.posed(start, {goal});
        if (const std::optional<double> length = test::solve(*problem, "a-star:octile").record.cost) {
            rows += scenario_row(map, *problem->as<Terrain>(), *length);
            --queries;
        }
    }
    return {name, map, scratch.write(fmt::format("{}-{}.scen", name, reach), rows)};
}

Totals run_foray(const host::Input& input, const std::string& algorithm) {
    Totals totals;
    for (; totals.queries < input.problems->size(); ++totals.queries) {
        host::Record record = test::solve(*input.problems->problem(totals.queries), algorithm).record;
        host::label_record(record, input, totals.queries, {});
        if (!record.cost || host::contradicts_stated_cost(record))
            throw PluginError(algorithm + " is wrong on " + record.instance);
        totals.seconds += record.seconds;
        totals.setup_seconds += record.setup_seconds;
        totals.generated += record.generated;
        totals.expanded += record.expanded;
        totals.peak_bytes = std::max(totals.peak_bytes, record.search_bytes);
    }
    return totals;
}

}  // namespace foray::benchmark
