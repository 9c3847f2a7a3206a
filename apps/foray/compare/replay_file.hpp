#pragma once

#include "common/command.hpp"
#include "common/progress_line.hpp"
#include "compare/replay_page.hpp"
#include "experiments/experiment.hpp"

#include <string>
#include <vector>

namespace foray::app {

/// `compare --replay`. The table's runs are never traced: those to be shown are made again afterwards, and
/// keep the table's records.
class ReplayFile {
public:
    /// Chooses what to show. Throws InputError, before any run, if the file cannot be made, would replace an
    /// input, or would show nothing.
    ReplayFile(const Arguments& arguments, const experiments::Experiment& experiment);

    /// Offers a record of the table.
    void add(const host::Record& record);
    /// Says on standard error what the file holds and what it leaves out.
    void write(ProgressLine& progress_line);

private:
    struct ShownProblem {
        experiments::PlannedRun first_run;
        std::string instance;
        std::vector<host::Record> records = {};  ///< Of the first run's repeat.
    };

    void choose_problems();
    std::string problem_json(const ShownProblem& shown);
    void note(const std::string& text);

    const experiments::Experiment& experiment_;
    std::string path_;
    std::vector<std::string> files_read_;
    ReplayPage page_;
    std::vector<ShownProblem> problems_;
    std::vector<std::string> notes_;
};

}  // namespace foray::app
