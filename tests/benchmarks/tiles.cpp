#include "common/program.hpp"
#include "common/table.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <numeric>
#include <random>

namespace foray::benchmark {
namespace {

constexpr const char* patterns = "ida-star:pattern-database";
constexpr const char* conflicts = "ida-star:linear-conflict";

/// Seeded random walks from the goal.
std::string made_up_boards() {
    std::mt19937 random(1);
    std::string text;
    for (int count = 0; count < 40; ++count) {
        std::vector<int> tiles(16);
        std::iota(tiles.begin(), tiles.end(), 0);
        for (int tries = 0, blank = 0; tries < 2000; ++tries) {
            const int cell = static_cast<int>(random() % 16);
            if (std::abs(cell / 4 - blank / 4) + std::abs(cell % 4 - blank % 4) == 1)
                std::swap(tiles[cell], tiles[std::exchange(blank, cell)]);
        }
        for (const int tile : tiles) text += std::to_string(tile) + ' ';
        text += '\n';
    }
    return text;
}

struct Totals {
    std::size_t boards = 0;
    std::uint64_t generated = 0;
    double seconds = 0;
    double setup_seconds = 0;

    void add(const host::Record& record) {
        ++boards;
        generated += record.generated;
        seconds += record.seconds;
        setup_seconds += record.setup_seconds;
    }
    std::vector<std::string> row(const char* algorithm) const {
        return {algorithm, std::to_string(boards), grouped(generated), duration_text(seconds),
                duration_text(setup_seconds)};
    }
};

app::Exit run(const app::Arguments& arguments) {
    const test::TemporaryFolder scratch;
    ::setenv("XDG_CACHE_HOME", scratch.path().c_str(), 1);
    ::unsetenv("FORAY_CACHE_LIMIT");
    const host::Input input = test::open_file(
        arguments.operands().empty() ? scratch.write("boards", made_up_boards()) : arguments.operands()[0],
        {{"goal", "blank-first"}});
    const auto solved = [&](std::size_t index, const char* algorithm) {
        host::Record record = test::solve(*input.problems->problem(index), algorithm).record;
        host::label_record(record, input, index, {});
        if (!record.optimal || host::contradicts_stated_cost(record))
            throw PluginError(record.algorithm + " is wrong on " + record.instance);
        return record;
    };

    const auto spacing = static_cast<std::size_t>(arguments.integer("every", 1));
    Totals all;
    Totals sample;
    Totals rival;
    for (std::size_t index = 0; index < input.problems->size(); ++index) {
        const host::Record record = solved(index, patterns);
        all.add(record);
        if (index % spacing != 0) continue;
        const host::Record other = solved(index, conflicts);
        if (other.cost != record.cost) throw PluginError("the heuristics disagree on " + record.instance);
        sample.add(record);
        rival.add(other);
    }
    const host::Record later =
        host::Runner(test::shipped())
            .run(*input.problems->problem(0), host::parse_algorithm(test::shipped(), patterns))
            .record;

    app::Table table{
        {{"algorithm"}, {"boards", true}, {"generated", true}, {"search", true}, {"set-up", true}}};
    table.rows = {all.row(patterns), sample.row(patterns), rival.row(conflicts)};
    const double scaled =
        rival.seconds * static_cast<double>(all.generated) / static_cast<double>(sample.generated);
    fmt::print(
        "{}\nScaled to all boards by the nodes of pattern-database, linear-conflict takes {}.\n"
        "From an empty cache, tables included, pattern-database is {:.1f}× as fast.\n"
        "A later run has its tables {} in {}.\n",
        table.markdown(), duration_text(scaled), scaled / (all.seconds + all.setup_seconds),
        later.setup_source.value_or(""), duration_text(later.setup_seconds));
    return app::Exit::done;
}

}  // namespace
}  // namespace foray::benchmark

int main(int argc, char** argv) {
    return foray::app::run_program({.name = "tiles",
                                    .summary = "pattern-database beside linear-conflict, on a list of boards "
                                               "whose goal has the blank first, or on made-up ones",
                                    .operands = "[FILE]",
                                    .max_operands = 1,
                                    .flags = {{.name = "every",
                                               .value = "N",
                                               .help = "linear-conflict solves only every Nth board",
                                               .fallback = "4"}},
                                    .run = foray::benchmark::run,
                                    .is_supervised = false},
                                   {argv + 1, argv + argc});
}
