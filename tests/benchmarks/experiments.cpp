#include "benchmarks/pathfinding/workload.hpp"
#include "common/program.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <sys/resource.h>

#include <chrono>
#include <cmath>
#include <fstream>

namespace foray::benchmark {
namespace {

constexpr const char* algorithm = "a-star:octile";

template <class Work>
double best_wall_seconds(std::int64_t rounds, Work work) {
    double best = HUGE_VAL;
    for (std::int64_t round = 0; round < rounds; ++round) {
        const auto began = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    }
    return best;
}

void run_or_throw(std::vector<std::string> command) {
    const test::Finished finished = test::run(std::move(command));
    if (finished.exit_code != 0) throw PluginError(finished.err);
}

class Bench {
public:
    explicit Bench(std::int64_t rounds) : rounds_(rounds) {}

    /// The whole command, with its result file, less the same searches in a bare loop.
    void print_overhead() {
        constexpr std::size_t queries = 50'000;
        const std::string scenario = random_workload(128, 10, queries, 8, scratch_).scenario;
        const host::Input input = test::open_file(scenario);
        host::Runner runner(test::shipped());
        const host::AlgorithmSpec spec = host::parse_algorithm(test::shipped(), algorithm);
        const double bare = best_wall_seconds(rounds_, [&] {
            for (std::size_t query = 0; query < queries; ++query)
                runner.run(*input.problems->problem(query), spec);
        });
        const double whole = compare_seconds({scenario, "-a", algorithm});
        fmt::print("A short query: {} in a bare loop, {} in foray compare --out; overhead {} a run\n",
                   duration_text(bare / queries), duration_text(whole / queries),
                   duration_text((whole - bare) / queries));
    }

    void print_speed_up(const std::string& problems) {
        const double one = compare_seconds({problems, "-a", algorithm, "--sample", "2000", "--jobs", "1"});
        const double two = compare_seconds({problems, "-a", algorithm, "--sample", "2000", "--jobs", "2"});
        fmt::print("1 job {}, 2 jobs {}: {:.2f}× as fast\n", duration_text(one), duration_text(two),
                   one / two);
    }

    /// Real records of four algorithms, copied under other names until there are enough.
    void print_report(std::size_t count) {
        std::filesystem::remove(results_);
        run_or_throw({"foray", "compare", random_workload(128, 10, 2500, 128, scratch_).scenario, "-a",
                      algorithm, "-a", "a-star:h1", "-a", "bfs", "-a", "ucs", "--out", results_});
        const std::string real = test::read_file(results_);
        const std::vector<std::string_view> lines = split(real, "\n");
        const std::string_view opening = R"({"instance":")";
        std::ofstream many(results_);
        for (std::size_t line = 0; line < count; ++line)
            many << opening << line / lines.size() << lines[line % lines.size()].substr(opening.size())
                 << '\n';
        if (!many.flush()) throw InputError("cannot write " + results_);

        const std::string page = scratch_.path("report.html");
        const double seconds = best_wall_seconds(1, [&] {
            run_or_throw({"foray", "report", results_, "--html", page});
        });
        rusage children{};
        ::getrusage(RUSAGE_CHILDREN, &children);
        fmt::print("A report over {} ({}): {}, at most {} resident, a page of {}\n", counted(count, "record"),
                   bytes_text(std::filesystem::file_size(results_)), duration_text(seconds),
                   bytes_text(children.ru_maxrss * 1024), bytes_text(std::filesystem::file_size(page)));
    }

    std::string long_queries() { return random_workload(512, 30, 2000, 512, scratch_).scenario; }

private:
    double compare_seconds(std::vector<std::string> words) {
        words.insert(words.begin(), {"foray", "compare", "--out", results_});
        return best_wall_seconds(rounds_, [&] {
            std::filesystem::remove(results_);
            run_or_throw(words);
        });
    }

    std::int64_t rounds_;
    test::TemporaryFolder scratch_;
    std::string results_ = scratch_.path("results.jsonl");
};

app::Exit run(const app::Arguments& arguments) {
    Bench bench(arguments.integer("rounds", 1));
    const auto wants = [&](const char* part) {
        return !arguments.has("only") || arguments.text("only") == part;
    };
    if (wants("overhead")) bench.print_overhead();
    if (wants("jobs"))
        bench.print_speed_up(arguments.operands().empty() ? bench.long_queries() : arguments.operands()[0]);
    if (wants("report")) bench.print_report(arguments.integer("records", 1));
    return app::Exit::done;
}

}  // namespace
}  // namespace foray::benchmark

int main(int argc, char** argv) {
    return foray::app::run_program(
        {.name = "experiments",
         .summary = "What foray compare adds to a run, what a second job gains on a folder of scenarios or "
                    "on a random map, and what a large report takes",
         .operands = "[FOLDER]",
         .max_operands = 1,
         .flags = {{.name = "only",
                    .value = "PART",
                    .help = "overhead, jobs or report",
                    .choices = {"overhead", "jobs", "report"}},
                   {.name = "records", .value = "N", .help = "for the report", .fallback = "1000000"},
                   {.name = "rounds", .value = "N", .help = "the best counts", .fallback = "3"}},
         .run = foray::benchmark::run,
         .is_supervised = false},
        {argv + 1, argv + argc});
}
