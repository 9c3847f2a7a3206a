#include "common/output.hpp"
#include "common/supervision.hpp"
#include "compare/comparison_output.hpp"
#include "compare/design_flags.hpp"
#include "compare/replay_file.hpp"
#include "compare/slurm.hpp"
#include "experiments/running.hpp"
#include "problem_flags.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace foray::app {
namespace {

using namespace experiments;

std::string clock_text(double seconds) {
    const auto whole = std::llround(seconds);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string progress_text(std::size_t done, std::size_t wanted, double seconds) {
    const std::string text =
        fmt::format("{} of {} done in {}", grouped(done), counted(wanted, "run"), clock_text(seconds));
    const double left = seconds * static_cast<double>(wanted - done) / static_cast<double>(done);
    return text + (done > 0 ? ", about " + clock_text(left) + " remaining" : "");
}

void rehearse(const host::Registry& registry) {
    const host::Input board = host::open_input(
        registry, {.world = "board", .options = {{"piece", "king"}, {"from", "a1"}, {"to", "h8"}}});
    host::Runner(registry).run(*board.problems->problem(0), host::parse_algorithm(registry, "uniform-cost"));
}

void resume(ResultFile& file, const std::string& path, Ledger& ledger, ProvenanceSource& provenances) {
    file.review([&](StoredRecord stored) { return ledger.adopt(std::move(stored), provenances); });
    if (ledger.adopted_count() > 0)
        fmt::print(stderr, "{} already holds {} of this experiment.\n", printable(path),
                   counted(ledger.adopted_count(), "run"));
    if (ledger.foreign_count() > 0)
        fmt::print(stderr, "{} keeps {} that this command does not ask for.\n", printable(path),
                   counted(ledger.foreign_count(), "record"));
}

Exit compare(const Arguments& arguments) {
    if (arguments.has("slurm") && arguments.has("replay"))
        throw InputError("--replay does not go with --slurm; make the replay here, of a --sample");
    if (arguments.has("slurm")) return submit_to_slurm(arguments);
    for (const std::string flag : {"shards", "throttle", "sbatch"}) {
        if (arguments.has(flag)) throw InputError("--" + flag + " goes with --slurm");
    }
    if (arguments.has("out") && arguments.text("out") == "-")
        throw InputError("--out needs a file; for standard output use --format jsonl");
    const bool needs_provenance = arguments.has("out") || arguments.text("format") == "jsonl";
    const Experiment experiment = chosen_experiment(arguments, needs_provenance);
    std::optional<ProvenanceSource> provenances;
    if (needs_provenance) provenances.emplace(experiment);

    std::optional<ReplayFile> replay;
    if (arguments.has("replay")) replay.emplace(arguments, experiment);

    ProgressLine progress_line;
    ComparisonOutput output(arguments.text("format"), experiment.problem_count(), experiment.runs.size(),
                            progress_line);
    Ledger ledger(experiment, experiment.runs, [&](const StoredRecord& stored, bool is_last) {
        output.add(stored, is_last);
        if (replay) replay->add(stored.record);
    });
    std::optional<ResultFile> file;
    if (arguments.has("out"))
        resume(file.emplace(arguments.text("out"), warn), arguments.text("out"), ledger, *provenances);

    output.begin();
    const auto show_progress = [&, began = host::Clock::now()](std::size_t done, std::size_t wanted,
                                                               const std::string& setups) {
        flush_output();
        if (progress_line.is_due())
            progress_line.show(progress_text(done, wanted, host::seconds_since(began)) +
                               (setups.empty() ? "" : "; " + setups));
    };
    run_missing(experiment, ledger, provenances ? &*provenances : nullptr, file ? &*file : nullptr,
                {[&] { rehearse(experiment.registry); }, show_progress, warn});
    output.finish();
    flush_output();
    if (file) file->finish();
    if (replay) replay->write(progress_line);
    return host::is_interrupted() ? Exit::interrupted
           : output.has_failure() ? Exit::plugin_failed
                                  : Exit::done;
}

}  // namespace

Command compare_command() {
    const Flags own{
        {.name = "algorithm",
         .value = "SPEC",
         .help = "NAME[:HEURISTIC][,KEY=VALUE...]; repeat it for each algorithm. KEY={A,B} runs one for each "
                 "value",
         .letter = 'a',
         .repeats = true},
        format_flag({"table", "csv", "markdown", "jsonl"}),
        {"replay", "FILE", "also write one HTML file that replays the runs side by side, without a server"},
    };
    const Flags experiment{
        {"out", "FILE", "keep a record of each run; run again, it does only what the file lacks"},
        {"jobs", "N", "worker processes", 'j', "1"},
        {"fresh-process", "", "give each run its own process, and record its peak resident memory"},
        {.name = "repeat", .value = "N", .help = "run everything N times", .fallback = "1"},
        {.name = "seed", .value = "N", .help = "for randomised plugins; each repeat adds 1", .fallback = "1"},
        {"sample", "N", "take N evenly spaced rows of each scenario"},
        {"shard", "I/N", "do only the I-th of N parts of the experiment, from 1"},
        {"slurm", "", "submit the unfinished shards as a Slurm job array; --out then names a folder"},
        {"shards", "N", "how many shards --slurm makes (default: 16)"},
        {"throttle", "N", "how many shards of the array Slurm may run at once"},
        {.name = "sbatch",
         .value = "OPTION",
         .help = "passed to sbatch, as in --sbatch=--time=60; may be repeated",
         .repeats = true},
    };
    return {
        .name = "compare",
        .summary = "Run several algorithms on the same problems, and tabulate costs and node counts",
        .operands = "[FILE-OR-FOLDER...]",
        .max_operands = any_number,
        .flags = problem_flags() + own + limit_flags("10") + experiment,
        .details =
            "Without -a it runs breadth-first, depth-first, depth-first-id, uniform-cost, a-star with "
            "h0, h1\n"
            "and h2, and lg, and drops any of them after three time-outs.",
        .examples = {"foray compare examples/rooms.vw", "foray compare --piece knight --from a1 --to h8",
                     "foray compare examples/island.scen -a a-star:octile -a uniform-cost --format csv",
                     "foray compare examples/island.scen -a 'a-star:octile,weight={1,1.5,2}'",
                     "foray compare examples/island.scen --jobs 2 --repeat 3 --out island.jsonl",
                     "foray compare examples/romania.dot -a uniform-cost -a a-star --replay romania.html"},
        .run = compare};
}

}  // namespace foray::app
