#include "compare/slurm.hpp"

#include "common/output.hpp"
#include "compare/batch_script.hpp"
#include "compare/design_flags.hpp"
#include "compare/job_arrays.hpp"
#include "experiments/folder_listing.hpp"
#include "experiments/ledger.hpp"
#include "experiments/result_reader.hpp"
#include "text/atomic_file.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <set>

namespace foray::app {
namespace {

using namespace experiments;
namespace fs = std::filesystem;

constexpr std::size_t default_shards = 16;

bool is_finished(const Experiment& experiment, const std::vector<PlannedRun>& runs,
                 ProvenanceSource& provenances, const fs::path& file) {
    Ledger ledger(experiment, runs, [](const StoredRecord& /*stored*/, bool /*is_last*/) {});
    if (fs::exists(file)) {
        ResultReader reader(file);
        while (std::optional<StoredRecord> stored = reader.next())
            ledger.adopt(std::move(*stored), provenances);
    }
    return ledger.missing().empty();
}

/// `1-3,7`.
std::string index_ranges(const std::vector<std::size_t>& indices) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
        ranges.push_back(first == last ? fmt::to_string(indices[first])
                                       : fmt::format("{}-{}", indices[first], indices[last]));
    }
    return joined(ranges, ",");
}

/// sbatch reads `%` in a log's name as a pattern, and has no way to spell a backslash.
std::string log_pattern(const fs::path& folder) {
    std::string pattern;
    for (const char byte : folder.string()) pattern.append(byte == '%' ? 2 : 1, byte);
    return pattern.find('\\') == std::string::npos ? pattern + "/shard-%a.log" : "slurm-%A_%a.out";
}

void check_flags(const Arguments& arguments) {
    if (!arguments.has("out"))
        throw InputError("--slurm needs --out FOLDER, where the shards keep their results");
    if (arguments.has("shard"))
        throw InputError("--slurm runs every shard; give their number with --shards N");
    for (const std::string& operand : arguments.operands()) {
        if (operand == "-" || (fs::exists(operand) && fs::is_other(operand)))
            throw InputError("jobs cannot read a pipe or standard input; save the problem in a file");
    }
    for (const std::string& option : arguments.list("sbatch")) {
        if (option.starts_with("--ar") || option.starts_with("-a"))
            throw InputError("--slurm makes the array; --shards N gives its size, and --throttle N its pace");
        if (!option.starts_with('-'))
            throw InputError("--sbatch takes one option, as in --sbatch=--time=60; not " + in_quotes(option));
    }
}

std::size_t chosen_shard_count(const Arguments& arguments, std::size_t earlier, std::size_t run_count) {
    if (!arguments.has("shards"))
        return earlier != 0 ? earlier : std::clamp<std::size_t>(run_count, 1, default_shards);
    const auto count = static_cast<std::size_t>(arguments.integer("shards", 1, max_array_index));
    if (earlier == 0 || earlier == count) return count;
    throw InputError(fmt::format("{} is split into {}; keep that, or take another folder",
                                 arguments.text("out"), counted(earlier, "shard")));
}

}  // namespace

Exit submit_to_slurm(const Arguments& arguments) {
    check_flags(arguments);
    const std::string throttle = arguments.has("throttle")
                                     ? fmt::format("%{}", arguments.integer("throttle", 1, max_array_index))
                                     : "";
    const Experiment experiment = chosen_experiment(arguments, true);
    if (host::is_interrupted()) return Exit::interrupted;
    const fs::path folder = fs::absolute(arguments.text("out"));
    if (std::error_code error; !fs::create_directories(folder, error) && error)
        throw InputError(arguments.text("out") + ": with --slurm, --out names a folder: " + error.message());

    JobArrays job_arrays(folder);
    const std::size_t count = chosen_shard_count(arguments, job_arrays.shard_count(), experiment.runs.size());
    // The queue first: a shard that ends in between is then seen in its file.
    const std::set<std::size_t> queued = job_arrays.queued();
    const std::vector<std::vector<PlannedRun>> shards = deal_shards(experiment.runs, count);
    ProvenanceSource provenances(experiment);
    std::vector<std::size_t> due;
    for (std::size_t shard = 1; shard <= count; ++shard) {
        if (!queued.contains(shard) && !is_finished(experiment, shards[shard - 1], provenances,
                                                    folder / shard_file(fmt::to_string(shard))))
            due.push_back(shard);
    }
    print("{}: {} finished, {} in the queue, {} to submit.\n", counted(count, "shard"),
          count - queued.size() - due.size(), queued.size(), due.size());
    if (due.empty()) return Exit::done;

    const std::string script = folder / "job.sh";
    host::replace_file(script, batch_script(arguments, experiment, folder, count));
    std::vector<std::string> options{"--array=" + index_ranges(due) + throttle, "--open-mode=append",
                                     "--output=" + log_pattern(folder)};
    for (const std::string& option : arguments.list("sbatch")) options.push_back(option);
    if (const std::optional<std::string> job = job_arrays.submit(options, script, count)) {
        print("Submitted job {}. For the results: foray report {}\n", *job,
              printable(shell_command({arguments.text("out")})));
    }
    return Exit::done;
}

}  // namespace foray::app
