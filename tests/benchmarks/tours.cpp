#include "support/files.hpp"
#include "support/problems.hpp"
#include "tour/generated_world.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <cmath>

using namespace foray;
using namespace foray::test;

namespace {

constexpr std::string_view usage_text = R"(usage: tours [FOLDER]
Times the tour searcher on generated worlds, and on those that FOLDER/expected.tsv lists under the headings
file, goals, moves and best_peer_cpu_seconds. Exits with 1 if a world misses its target.
)";

double cpu_seconds(const host::Record& record) {
    return record.seconds + record.setup_seconds;
}

/// In moves, which is stricter than in cost: the visits would pad both the plan and the bound.
double gap_percent(const host::Record& record) {
    if (!record.cost || !record.lower_bound) return HUGE_VAL;
    const double slack = *record.cost - *record.lower_bound;
    return 100 * slack / (static_cast<double>(*record.moves) - slack);
}

bool compare_with_peers(const std::string& folder) {
    constexpr int fewest_goals_in_mean = 50;
    bool met = true;
    double log_sum = 0;
    int counted = 0;
    fmt::print("{:<22}{:>7}{:>8}{:>10}{:>10}{:>9}\n", "world", "moves", "proved", "ms", "peer ms", "ratio");
    for (const auto& row : read_table(folder + "/expected.tsv")) {
        const host::Record record =
            solve(*from_text(read_file(folder + '/' + row.at("file"))), "tour", {.limits = {.seconds = 1}})
                .record;
        const bool proved = record.optimal && std::to_string(*record.moves) == row.at("moves");
        const double peer = std::stod(row.at("best_peer_cpu_seconds"));
        const double ratio = peer / cpu_seconds(record);
        fmt::print("{:<22}{:>7}{:>8}{:>10.1f}{:>10.0f}{:>9.1f}\n", row.at("file"), record.moves.value_or(0),
                   proved ? "yes" : "NO", 1e3 * cpu_seconds(record), 1e3 * peer, ratio);
        met &= proved;
        if (std::stoi(row.at("goals")) < fewest_goals_in_mean) continue;
        log_sum += std::log(ratio);
        ++counted;
    }
    if (counted == 0) return met;
    fmt::print("From {} goals up, in geometric mean: {:.0f} times as fast (target 30)\n\n",
               fewest_goals_in_mean, std::exp(log_sum / counted));
    return met && std::exp(log_sum / counted) >= 30;
}

bool run_generated(const std::string& arguments, int seeds, double seconds, double greatest_gap) {
    int proved = 0;
    double total = 0;
    double slowest = 0;
    double widest = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const host::Record record =
            solve(*from_text(generated_world(fmt::format("{} --seed {}", arguments, seed))), "tour",
                  {.limits = {.seconds = seconds}})
                .record;
        proved += record.optimal ? 1 : 0;
        total += cpu_seconds(record);
        slowest = std::max(slowest, cpu_seconds(record));
        widest = std::max(widest, gap_percent(record));
    }
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:<32}{:>8}{:>8}{:>9.3f}{:>11.3f}{:>13.2f}{:>10}\n", arguments, seconds,
               fmt::format("{}/{}", proved, seeds), total / seeds, slowest, widest, usage.ru_maxrss / 1024);
    return widest <= greatest_gap && usage.ru_maxrss / 1024 < 500;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        fmt::print("{}", usage_text);
        return 0;
    }
    bool met = argc < 2 || compare_with_peers(argv[1]);
    fmt::print("{:<32}{:>8}{:>8}{:>9}{:>11}{:>13}{:>10}\n", "foray generate", "limit s", "proved", "mean s",
               "slowest s", "worst gap %", "peak MiB");
    for (const int goals : {100, 175, 250})
        met &= run_generated(fmt::format("dots --goals {}", goals), 10, 2, 5);
    met &= run_generated("grid --size 64 --goals 200", 20, 10, 0);
    met &= run_generated("grid --size 512 --goals 2000", 1, 10, 5);
    met &= run_generated("grid --size 512 --goals 10000", 1, 10, 5);
    return met ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "tours: {}\n", error.what());
    return 2;
}
