#include "benchmarks/pathfinding/scaling.hpp"
#include "benchmarks/pathfinding/workload.hpp"
#include "common/program.hpp"
#include "common/table.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <sstream>

namespace foray::benchmark {
namespace {

double run_yardstick(const Workload& workload) {
    std::istringstream out(
        test::run({test::build_path("benchmarks/peer-boost-astar"), workload.map, workload.scenario}).out);
    std::size_t queries = 0;
    std::size_t expansions = 0;
    std::size_t wrong = 1;
    double seconds = 0;
    out >> queries >> seconds >> expansions >> wrong;
    if (wrong != 0) throw PluginError("the yardstick disagrees on " + workload.name);
    return seconds;
}

/// Rounds alternate between the contestants, and each keeps its best, so a busy spell hurts none alone.
void print_speed_ups(const std::vector<Workload>& workloads, const std::vector<std::string>& algorithms,
                     std::int64_t rounds) {
    app::Table table{{{"map"}, {"Boost.Graph A*", true}}};
    for (const std::string& algorithm : algorithms) table.columns.push_back({algorithm, true});
    std::vector<double> log_sums(algorithms.size());
    std::vector<double> longest_setups(algorithms.size());
    for (const Workload& workload : workloads) {
        const host::Input input = test::open_file(workload.scenario);
        double yardstick = HUGE_VAL;
        std::vector<double> best(algorithms.size(), HUGE_VAL);
        for (std::int64_t round = 0; round < rounds; ++round) {
            yardstick = std::min(yardstick, run_yardstick(workload));
            for (std::size_t each = 0; each < algorithms.size(); ++each) {
                const Totals totals = run_foray(input, algorithms[each]);
                best[each] = std::min(best[each], totals.seconds);
                longest_setups[each] = std::max(longest_setups[each], totals.setup_seconds);
            }
        }
        table.rows.push_back(
            {workload.name, duration_text(yardstick / static_cast<double>(input.problems->size()))});
        for (std::size_t each = 0; each < algorithms.size(); ++each) {
            table.rows.back().push_back(fmt::format("{:.2f}×", yardstick / best[each]));
            log_sums[each] += std::log(yardstick / best[each]);
        }
    }
    table.rows.push_back({"geometric mean", ""});
    for (const double sum : log_sums)
        table.rows.back().push_back(
            fmt::format("{:.2f}×", std::exp(sum / static_cast<double>(workloads.size()))));
    table.rows.push_back({"longest set-up", ""});
    for (const double seconds : longest_setups)
        table.rows.back().push_back(seconds > 0 ? duration_text(seconds) : "none");
    fmt::print("CPU time a query, and speed-ups over it:\n\n{}", table.markdown());
}

app::Exit run(const app::Arguments& arguments) {
    const test::TemporaryFolder scratch;
    const auto queries = static_cast<std::size_t>(arguments.integer("queries", 1));
    if (arguments.has("costs")) {
        print_cell_costs(queries, arguments.integer("rounds", 1));
        return app::Exit::done;
    }
    const std::vector<Workload> workloads =
        arguments.operands().empty() ? std::vector{random_workload(512, 10, queries, 512, scratch),
                                                   random_workload(512, 30, queries, 512, scratch)}
                                     : sampled_workloads(arguments.operands()[0], queries, scratch);
    if (workloads.empty()) throw InputError("the folder holds no .scen file");
    const std::vector<std::string> chosen = arguments.list("algorithm");
    const std::vector<std::string> usual{"a-star:octile", "jps", "jps-plus"};
    print_speed_ups(workloads, chosen.empty() ? usual : chosen, arguments.integer("rounds", 1));
    if (!chosen.empty()) return app::Exit::done;
    print_short_queries(scratch);
    print_long_queries(scratch);
    print_fifteen_puzzle();
    return app::Exit::done;
}

}  // namespace
}  // namespace foray::benchmark

int main(int argc, char** argv) {
    ::setenv("FORAY_CACHE_LIMIT", "0", 1);  // set-up is timed, and the user's cache left alone
    return foray::app::run_program(
        {.name = "pathfinding",
         .summary = "Single-goal search beside a tuned Boost.Graph A*, on a folder of Moving AI scenarios or "
                    "on random maps",
         .operands = "[FOLDER]",
         .max_operands = 1,
         .flags = {{.name = "algorithm",
                    .value = "SPEC",
                    .help = "time only this beside the yardstick; may be repeated",
                    .letter = 'a',
                    .repeats = true},
                   {"costs", "", "time only a-star, on cells with costs against plain ones"},
                   {.name = "queries", .value = "N", .help = "for each map", .fallback = "60"},
                   {.name = "rounds", .value = "N", .help = "the best counts", .fallback = "3"}},
         .run = foray::benchmark::run,
         .is_supervised = false},
        {argv + 1, argv + argc});
}
