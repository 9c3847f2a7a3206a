#include "compare/job_arrays.hpp"

#include "common/command.hpp"
#include "compare/batch_script.hpp"
#include "text/text_stream.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace foray::app {
namespace {

/// Runs one of Slurm's programs and returns its standard output; its complaints reach the user directly.
std::string output_of(const std::vector<std::string>& command, const std::vector<std::string>& unset = {}) {
    std::vector<std::string> words{"env"};
    for (const std::string& variable : unset) words.push_back("--unset=" + variable);
    words.insert(words.end(), command.begin(), command.end());
    std::FILE* pipe = ::popen(shell_command(words).c_str(), "r");
    std::string output;
    for (int byte = 0; pipe != nullptr && (byte = std::fgetc(pipe)) != EOF;)
        output += static_cast<char>(byte);
    if (pipe == nullptr || ::pclose(pipe) != 0)
        throw InputError(command[0] + " failed, so nothing was submitted");
    return output;
}

/// The variables that choose which jobs squeue shows.
std::vector<std::string> queue_filters() {
    std::vector<std::string> names{"SLURM_CLUSTERS"};
    for (char** entry = ::environ; *entry != nullptr; ++entry) {
        if (const std::string_view setting = *entry; setting.starts_with("SQUEUE_"))
            names.emplace_back(setting.substr(0, setting.find('=')));
    }
    return names;
}

/// Whether the option is `full`, or as much of it as sbatch needs.
bool abbreviates(std::string_view option, std::string_view full, std::string_view least) {
    return option.starts_with(least) && full.starts_with(option);
}

/// Without `--quiet` and `-Q`, which hold back the job's number. Empty if nothing else remains.
std::string without_quiet(std::string option) {
    if (abbreviates(option, "--quiet", "--qu")) return "";
    const auto switches_end = option.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                   option.find_first_not_of("HOQsvW", 1), option.size()));
    option.erase(std::remove(option.begin(), switches_end, 'Q'), switches_end);
    return option == "-" ? "" : option;
}

/// `JOB` or `JOB;CLUSTER`, among whatever else a site's sbatch prints.
std::vector<std::string_view> job_in(std::string_view answer) {
    for (const std::string_view line : split(answer, "\n")) {
        std::vector<std::string_view> words = split(trimmed(line), ";");
        if (!words.empty() && words.size() <= 2 && parse_number<std::uint64_t>(words[0])) return words;
    }
    return {};
}

}  // namespace

JobArrays::JobArrays(const std::filesystem::path& folder)
    : path_(folder / "submitted-jobs"), file_(path_, warn) {
    const Text text = host::read_text(path_);
    for (Lines lines(text); lines.next();) {
        const std::vector<std::string_view> words = split(lines.line());
        shard_count_ =
            words.size() == 2 || words.size() == 3 ? parse_number<std::size_t>(words[1]).value_or(0) : 0;
        if (shard_count_ == 0 || shard_count_ > max_array_index)
            throw lines.error("expected a job's number, its number of shards, and perhaps its cluster");
        jobs_[std::string(words.size() == 3 ? words[2] : "")].emplace(words[0]);
    }
}

std::set<std::size_t> JobArrays::queued() const {
    std::set<std::size_t> shards;
    for (const auto& [cluster, jobs] : jobs_) {
        std::vector<std::string> command{"squeue",  "--noheader",     "--all",
                                         "--array", "--format=%F %K", fmt::format("--user={}", ::getuid())};
        if (!cluster.empty()) command.push_back("--clusters=" + cluster);
        const std::string queue = output_of(command, queue_filters());
        for (const std::string_view line : split(queue, "\n")) {
            const std::vector<std::string_view> words = split(line);
            if (words.size() == 2 && jobs.contains(words[0]))
                shards.insert(parse_number<std::size_t>(words[1]).value_or(0));
        }
    }
    return shards;
}

std::optional<std::string> JobArrays::submit(const std::vector<std::string>& options,
                                             const std::string& script, std::size_t shard_count) {
    std::vector<std::string> command{"sbatch", "--parsable"};
    bool is_test = false;
    for (const std::string& option : options) {
        is_test |= abbreviates(option, "--test-only", "--te");
        if (std::string kept = without_quiet(option); !kept.empty()) command.push_back(std::move(kept));
    }
    command.push_back(script);
    const std::string answer = output_of(command);
    if (is_test) return std::nullopt;
    const std::vector<std::string_view> job = job_in(answer);
    if (job.empty()) {
        throw InputError("sbatch answered " + in_quotes(trimmed(answer)) +
                         " and not with a job's number, so the job cannot be followed; look at squeue before "
                         "you run this again");
    }
    file_.append(
        fmt::format("{} {}{}\n", job[0], shard_count, job.size() == 2 ? fmt::format(" {}", job[1]) : ""));
    return std::string(job[0]);
}

}  // namespace foray::app
