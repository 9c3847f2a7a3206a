#pragma once

#include "experiments/result_file.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace foray::app {

inline constexpr double max_array_index = 100'000;

/// The job arrays submitted from a folder, kept there as lines of `JOB SHARD-COUNT [CLUSTER]`. Faults throw
/// InputError.
class JobArrays {
public:
    explicit JobArrays(const std::filesystem::path& folder);

    /// 0 before the first submission.
    std::size_t shard_count() const { return shard_count_; }

    /// The shards, from 1, that are pending or running.
    std::set<std::size_t> queued() const;

    /// Gives sbatch the script, and returns the job's number; nothing after `--test-only`.
    std::optional<std::string> submit(const std::vector<std::string>& options, const std::string& script,
                                      std::size_t shard_count);

private:
    std::string path_;
    experiments::ResultFile file_;  ///< Its lock keeps two calls from submitting the same shards.
    /// By cluster, since each numbers its own jobs. The local one has no name.
    std::map<std::string, std::set<std::string, std::less<>>> jobs_;
    std::size_t shard_count_ = 0;
};

}  // namespace foray::app
