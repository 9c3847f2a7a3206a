#pragma once

#include "experiments/cost_claims.hpp"
#include "experiments/provenance.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace foray::experiments {

/// The records of some result files, merged so that each run is there once.
struct ResultSet {
    struct Run {
        std::uint32_t problem;
        std::uint32_t algorithm;
        const StoredRecord* stored;
    };

    struct Problem {
        std::optional<double> best_cost = {};
        bool has_conflict = false;
    };

    std::deque<StoredRecord> records;
    std::vector<std::string> algorithms;  ///< Sorted.
    std::vector<Problem> problems;        ///< Sorted by instance, with `FILE#2` before `FILE#10`.
    std::vector<Run> runs;                ///< Sorted by problem, algorithm and repeat.
    std::vector<std::string> conflicts;   ///< Results that cannot all be true.
    std::vector<std::string> warnings;    ///< Reasons to doubt that like is compared with like.
};

/// If `algorithms` are named, only theirs become `runs`.
/// Throws InputError.
ResultSet merge_results(const std::vector<std::string>& files, const std::vector<std::string>& algorithms);

/// What stands above the list of conflicts.
std::string conflicts_heading(const ResultSet& results);

/// The operands, with each folder replaced by its result files.
std::vector<std::string> result_files(const std::vector<std::string>& operands);

}  // namespace foray::experiments
