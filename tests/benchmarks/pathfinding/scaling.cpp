#include "benchmarks/pathfinding/scaling.hpp"

#include "benchmarks/pathfinding/workload.hpp"
#include "common/table.hpp"
#include "support/problems.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::benchmark {

void print_short_queries(const test::TemporaryFolder& scratch) {
    app::Table table{{{"map"}, {"a query within 8 cells", true}, {"search bytes a cell", true}}};
    for (const int side : {128, 512, 2048}) {
        const Workload workload = random_workload(side, 10, 1000, 8, scratch);
        const Totals totals = run_foray(test::open_file(workload.scenario), "a-star:octile");
        table.rows.push_back({workload.name,
                              duration_text(totals.seconds / static_cast<double>(totals.queries)),
                              fmt::format("{:.1f}", static_cast<double>(totals.peak_bytes) / side / side)});
    }
    fmt::print("\na-star:octile on short queries:\n\n{}", table.markdown());
}

void print_long_queries(const test::TemporaryFolder& scratch) {
    app::Table table{
        {{"map"}, {"algorithm"}, {"an expansion", true}, {"search bytes a cell", true}, {"set-up", true}}};
    for (const auto& [side, queries] : {std::pair{512, 200}, std::pair{4096, 10}}) {
        const Workload workload = random_workload(side, 20, queries, side, scratch);
        const host::Input input = test::open_file(workload.scenario);
        for (const char* algorithm : {"a-star:octile", "jps", "jps-plus"}) {
            const Totals first = run_foray(input, algorithm);
            const double seconds = std::min(first.seconds, run_foray(input, algorithm).seconds);
            table.rows.push_back(
                {workload.name, algorithm,
                 fmt::format("{:.0f} ns", 1e9 * seconds / static_cast<double>(first.expanded)),
                 fmt::format("{:.1f}", static_cast<double>(first.peak_bytes) / side / side),
                 first.setup_seconds > 0 ? duration_text(first.setup_seconds) : "none"});
        }
    }
    fmt::print("\nQueries across the whole map:\n\n{}", table.markdown());
}

void print_fifteen_puzzle() {
    // The first instance of R. Korf, "Depth-First Iterative-Deepening" (1985).
    const auto puzzle =
        test::from_text("14 13 15 7\n11 12 9 5\n6 0 2 1\n4 8 10 3\n", {{"goal", "blank-first"}});
    constexpr std::uint64_t fewest_moves = 57;
    app::Table table{{{"algorithm"}, {"generated", true}, {"time", true}, {"million a second", true}}};
    for (const char* algorithm :
         {"ida-star:tile-manhattan", "ida-star:tile-manhattan,duplicates=path", "ida-star:linear-conflict"}) {
        const host::Record record = test::solve(*puzzle, algorithm).record;
        if (record.moves != fewest_moves) throw PluginError(record.algorithm + " is wrong on the 15-puzzle");
        table.rows.push_back(
            {algorithm, std::to_string(record.generated), duration_text(record.seconds),
             fmt::format("{:.1f}", static_cast<double>(record.generated) / record.seconds / 1e6)});
    }
    fmt::print("\nA 15-puzzle of {} moves:\n\n{}", fewest_moves, table.markdown());
}

}  // namespace foray::benchmark
