#include "compare/replay_file.hpp"

#include "common/files_in_use.hpp"
#include "compare/rerun.hpp"
#include "experiments/folder_listing.hpp"
#include "isolation/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

constexpr std::size_t most_replayed_problems = 20;
constexpr std::size_t most_replayed_algorithms = 12;
/// No problem is begun once the file has this size.
constexpr std::size_t replay_bytes = std::size_t{25} << 20U;

std::vector<std::string> files_behind(const Arguments& arguments, const experiments::Experiment& experiment) {
    std::vector<std::string> files{ReplayPage::blank()};
    for (const std::string& operand : arguments.operands()) {
        files.push_back(operand);
        if (std::error_code absent; !std::filesystem::is_directory(operand, absent)) continue;
        // A folder may also hold the last replay, which was passed over.
        for (const std::string& file : experiments::files_in(operand)) {
            const auto was_opened = [&](const auto& each) {
                return each.input.name.ends_with(experiments::storable(file));
            };
            if (!file.ends_with(".html") || std::ranges::any_of(experiment.inputs, was_opened))
                files.push_back(file);
        }
    }
    for (const experiments::HashedInput& each : experiment.inputs)
        files.insert(files.end(), each.input.other_files.begin(), each.input.other_files.end());
    for (const host::Component& component : experiment.registry.components())
        files.push_back(component.library);
    if (arguments.has("out")) files.push_back(arguments.text("out"));
    return files;
}

/// Why the run's problem cannot be drawn; nothing if it can. A child poses it, so that the table's runs start
/// as they would without `--replay`.
std::string why_undrawable(const experiments::Experiment& experiment, const experiments::PlannedRun& run) {
    host::Child<std::string> child([&](host::Parent<std::string> parent) {
        try {
            const auto problem = experiment.inputs[run.input].input.problems->problem(run.problem);
            const web::Picture picture(*problem);
            parent.send("");
        } catch (const std::exception& error) {
            parent.send(error.what());
        }
    });
    child.limit(host::Limits{.seconds = std::max(experiment.pool.limits.seconds.value_or(0), 60.0)});
    const std::optional<std::string> reason = child.receive();
    return reason ? *reason : "its world " + child.wait().how;
}

}  // namespace

ReplayFile::ReplayFile(const Arguments& arguments, const experiments::Experiment& experiment)
    : experiment_(experiment),
      path_(arguments.text("replay")),
      files_read_(files_behind(arguments, experiment)),
      page_(FilesInUse(files_read_).claim_file("replay", path_)) {
    choose_problems();
}

void ReplayFile::choose_problems() {
    std::optional<std::uint32_t> refused_input;
    std::size_t refused_count = 0;
    std::string first_refusal;
    for (const experiments::PlannedRun& run : experiment_.runs) {
        if (problems_.size() == most_replayed_problems) break;
        if (run.input == refused_input) continue;
        const std::string instance = experiment_.instance(run);
        if (!problems_.empty() && problems_.back().instance == instance) continue;
        const std::string reason = why_undrawable(experiment_, run);
        if (reason.empty()) {
            problems_.push_back({run, instance});
            continue;
        }
        refused_input = run.input;
        if (++refused_count == 1) first_refusal = fmt::format("{} cannot be drawn: {}", instance, reason);
    }
    if (problems_.empty() && !host::is_interrupted())
        throw InputError("--replay: " + (refused_count > 0 ? first_refusal : "there is no run to show"));
    if (refused_count > 0) note(first_refusal);
    if (refused_count > 1) note(counted(refused_count - 1, "more input") + " cannot be drawn either");
}

void ReplayFile::add(const host::Record& record) {
    const auto shown = std::ranges::find(problems_, record.instance, &ShownProblem::instance);
    if (shown == problems_.end() || record.repeat != shown->first_run.repeat) return;
    if (shown->records.size() < most_replayed_algorithms) return shown->records.push_back(record);
    note(fmt::format("only the first {} algorithms are shown", most_replayed_algorithms));
}

void ReplayFile::note(const std::string& text) {
    if (std::ranges::find(notes_, text) == notes_.end()) notes_.push_back(text);
}

std::string ReplayFile::problem_json(const ShownProblem& shown) {
    std::shared_ptr<const Problem> problem;
    {
        const host::During stage(host::working_on("posing the problem", shown.instance));
        problem = experiment_.inputs[shown.first_run.input].input.problems->problem(shown.first_run.problem);
    }
    const web::Picture picture(*problem);
    std::vector<std::string> runs;
    for (auto& [recording, remark, is_cut_short] : rerun(experiment_, picture, shown.records)) {
        host::Record& record = recording.record;
        if (is_cut_short)
            note(record.algorithm +
                 " is too long to be kept whole; its replay leaps from the first steps to the result");
        if (!remark.empty()) note(record.algorithm + " on " + shown.instance + ": " + remark);
        for (std::string* text : {&record.instance, &record.algorithm, &record.message})
            *text = without_folders(*text, files_read_);
        runs.push_back(recording.json(remark.empty() ? std::vector<std::string>() : std::vector{remark}));
    }
    const Geometry* const terrain = picture.terrain();
    const char* const world = terrain == nullptr ? "graph" : terrain->has_chess_notation() ? "board" : "map";
    return fmt::format(R"({{"world":"{}","picture":{},"runs":[{}]}})", world, host::to_json(picture.json()),
                       joined(runs, ","));
}

void ReplayFile::write(ProgressLine& progress_line) {
    std::size_t count = 0;
    for (const ShownProblem& shown : problems_) {
        if (page_.bytes() >= replay_bytes || host::is_interrupted()) break;
        if (shown.records.empty()) continue;
        if (progress_line.is_due()) progress_line.show("recording " + printable(shown.instance));
        page_.add_problem(without_folders(shown.instance, files_read_), problem_json(shown));
        ++count;
    }
    progress_line.clear();
    if (host::is_interrupted())
        return warn(printable(path_) + " is not written, as the runs were interrupted");

    if (const std::size_t all = experiment_.problem_count(); count < all) {
        const bool is_full = count == most_replayed_problems || count < problems_.size();
        note(fmt::format("it shows {} of {}", count, counted(all, "problem")) +
             (is_full ? fmt::format(
                            ", as a file ends after {} problems or {}; --sample N takes evenly spaced ones",
                            most_replayed_problems, bytes_text(replay_bytes))
                      : ""));
    }
    if (experiment_.repeats > 1) note("of each problem's repeats, only the first is shown");

    std::vector<std::string> public_notes = notes_;
    for (std::string& text : public_notes) text = without_folders(text, files_read_);
    const std::size_t bytes = page_.finish(public_notes);
    fmt::print(stderr, "{} ({}) replays {} in any browser.\n", printable(path_), bytes_text(bytes),
               counted(count, "problem"));
    for (const std::string& text : notes_) warn(printable(path_ + ": " + text));
}

}  // namespace foray::app
