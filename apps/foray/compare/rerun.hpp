#pragma once

#include "experiments/experiment.hpp"
#include "recording/recording.hpp"

#include <string>
#include <vector>

namespace foray::app {

/// A run of the table, made again and recorded.
struct Rerun {
    web::Recording recording;  ///< Its record is the table's.
    std::string remark = {};   ///< How the second run differed, if it did.
    bool is_cut_short = false;
};

/// One for each of the records, which are of this problem of the experiment. They share
/// `EventLog::max_events` equally. Runs that failed, or expanded nothing and found nothing, are not made
/// again.
std::vector<Rerun> rerun(const experiments::Experiment& experiment, const web::Picture& picture,
                         const std::vector<host::Record>& records);

}  // namespace foray::app
