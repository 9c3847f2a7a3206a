#include "experiments/result_set.hpp"

#include "experiments/conditions.hpp"
#include "experiments/folder_listing.hpp"
#include "experiments/result_reader.hpp"
#include "text/suggest.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <cstring>
#include <map>
#include <set>
#include <unordered_map>

namespace foray::experiments {
namespace {

using Run = ResultSet::Run;

void read_files(const std::vector<std::string>& files, ResultSet& results) {
    std::size_t interrupted = 0;
    for (const std::string& file : files) {
        ResultReader reader(file);
        while (std::optional<StoredRecord> stored = reader.next()) {
            if (stored->record.status == host::Status::interrupted) {
                ++interrupted;
            } else {
                results.records.push_back(std::move(*stored));
            }
        }
        if (reader.torn_line())
            results.warnings.push_back(fmt::format("{}:{}: the last line is torn, and is left out",
                                                   reader.name(), *reader.torn_line()));
    }
    if (interrupted > 0) results.warnings.push_back("left out " + counted(interrupted, "interrupted run"));
    if (results.records.empty()) throw InputError("no records in " + joined(files, ", "));
}

bool is_instance_before(const std::string& left, const std::string& right) {
    return ::strverscmp(left.c_str(), right.c_str()) < 0;
}

/// Option by option, with numbers by their value: `weight=1.25` is before `weight=1.5`.
bool is_algorithm_before(const std::string& left, const std::string& right) {
    using Part = std::pair<std::string, std::optional<double>>;
    const auto parts_of = [](const std::string& name) {
        std::vector<Part> parts;
        for (const std::string_view part : split(name, ",")) {
            const std::size_t value = std::min(part.find('='), part.size() - 1) + 1;
            const std::optional<double> number = parse_number<double>(part.substr(value));
            parts.emplace_back(number ? part.substr(0, value) : part, number);
        }
        parts.emplace_back('\1' + name, std::nullopt);  // tells apart 1 and 1.0, and sorts before any option
        return parts;
    };
    return std::ranges::lexicographical_compare(
        parts_of(left), parts_of(right), [](const Part& one, const Part& other) {
            return one.first == other.first ? one.second < other.second
                                            : is_instance_before(one.first, other.first);
        });
}

/// Gives each run the rank of its record's `name`, so that the order of files and lines does not matter.
/// Returns the names in order.
std::vector<const std::string*> rank(std::vector<Run>& runs, std::string host::Record::*name,
                                     std::uint32_t Run::*number,
                                     bool (*is_before)(const std::string&, const std::string&)) {
    std::unordered_map<std::string_view, std::uint32_t> ranks;
    std::vector<const std::string*> names;
    for (const Run& run : runs) {
        if (ranks.try_emplace(run.stored->record.*name).second) names.push_back(&(run.stored->record.*name));
    }
    std::sort(names.begin(), names.end(),
              [&](const std::string* left, const std::string* right) { return is_before(*left, *right); });
    for (std::uint32_t index = 0; index < names.size(); ++index) ranks[*names[index]] = index;
    for (Run& run : runs) run.*number = ranks[run.stored->record.*name];
    return names;
}

void keep_algorithms(std::vector<Run>& runs, const std::vector<std::string>& wanted) {
    std::set<std::string> present;
    for (const Run& run : runs) present.insert(run.stored->record.algorithm);
    for (const std::string& name : wanted) {
        if (present.contains(name)) continue;
        throw InputError("no record has the algorithm " + in_quotes(name) +
                         host::did_you_mean(name, {present.begin(), present.end()}) +
                         "\nalgorithms: " + printable(joined(present, " ")));
    }
    std::erase_if(runs, [&](const Run& run) {
        return std::find(wanted.begin(), wanted.end(), run.stored->record.algorithm) == wanted.end();
    });
}

/// Judges each problem by all its records, also those that will not be shown.
void judge_problems(ResultSet& results) {
    for (auto run = results.runs.begin(); run != results.runs.end();) {
        CostClaims claims;
        std::map<std::uint64_t, CostClaims> claims_by_move_limit;
        std::string mismatch;
        const Run first = *run;
        for (; run != results.runs.end() && run->problem == first.problem; ++run) {
            const host::Record& record = run->stored->record;
            if (const auto& provenance = run->stored->provenance; provenance && provenance->limits.moves) {
                // Its proof is only about plans within that limit.
                claims_by_move_limit[*provenance->limits.moves].add(record);
                host::Record unproved = record;
                unproved.optimal = false;
                claims.add(unproved);
            } else {
                claims.add(record);
            }
            if (host::contradicts_stated_cost(record))
                mismatch = record.algorithm + ": " + stated_cost_note(record);
        }
        std::string conflict = claims.conflict();
        for (const auto& [moves, limited] : claims_by_move_limit) {
            if (conflict.empty()) conflict = limited.conflict();
        }
        if (conflict.empty()) conflict = mismatch;
        results.problems.push_back({claims.best_known(), !conflict.empty()});
        if (!conflict.empty()) results.conflicts.push_back(first.stored->record.instance + ": " + conflict);
    }
}

auto identity(const Run& run) {
    return std::tuple(run.problem, run.algorithm, run.stored->record.repeat);
}

/// Of a run's records, the one read last stays.
void drop_duplicates(ResultSet& results) {
    std::vector<Run>& runs = results.runs;
    const auto kept = std::unique(runs.rbegin(), runs.rend(), [](const Run& left, const Run& right) {
        return identity(left) == identity(right);
    });
    if (kept == runs.rend()) return;
    results.warnings.push_back("left out " + counted(runs.rend() - kept, "duplicate record") +
                               "; a run counts once, by the record that was read last");
    runs.erase(runs.begin(), kept.base());
}

}  // namespace

std::string conflicts_heading(const ResultSet& results) {
    return "CONFLICT: the results disagree on " + counted(results.conflicts.size(), "problem") +
           ", so some claim of an optimal cost is wrong";
}

std::vector<std::string> result_files(const std::vector<std::string>& operands) {
    std::vector<std::string> files;
    for (const std::string& operand : operands) {
        std::error_code absent;
        std::vector<std::string> found{operand};
        if (std::filesystem::is_directory(operand, absent)) {
            found = files_in(operand);
            std::erase_if(found, [](const std::string& file) { return !file.ends_with(result_suffix); });
        }
        if (found.empty())
            throw InputError(fmt::format("{}: the folder holds no {} files", operand, result_suffix));
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

ResultSet merge_results(const std::vector<std::string>& files, const std::vector<std::string>& algorithms) {
    ResultSet results;
    read_files(files, results);
    std::vector<Run>& runs = results.runs;
    for (const StoredRecord& stored : results.records) runs.push_back({0, 0, &stored});
    rank(runs, &host::Record::instance, &Run::problem, is_instance_before);
    std::stable_sort(runs.begin(), runs.end(),
                     [](const Run& left, const Run& right) { return left.problem < right.problem; });
    judge_problems(results);

    if (!algorithms.empty()) keep_algorithms(runs, algorithms);
    for (const std::string* name : rank(runs, &host::Record::algorithm, &Run::algorithm, is_algorithm_before))
        results.algorithms.push_back(*name);
    std::stable_sort(runs.begin(), runs.end(),
                     [](const Run& left, const Run& right) { return identity(left) < identity(right); });
    for (std::string& warning : unequal_conditions(runs)) results.warnings.push_back(std::move(warning));
    drop_duplicates(results);
    return results;
}

}  // namespace foray::experiments
