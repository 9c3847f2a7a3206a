#pragma once

#include "recording/event_log.hpp"
#include "run/record.hpp"

#include <string>
#include <tuple>

namespace foray::web {

/// A run, as the page replays it.
struct Recording {
    host::Record record;
    std::string course = R"("path":[],"events":[])";  ///< The JSON members that tell how it went.
    std::uint64_t steps = 0;                          ///< The expansions that were kept.

    /// The page's `SearchAnswer`.
    std::string json(const std::vector<std::string>& notes) const;
    auto fields() { return std::tie(record, course, steps); }
};

/// Makes one run with this process to itself, and keeps at most `room` events. Sets the `tracer` and
/// `wants_bundle` of the settings.
Recording record_run(const host::Registry& registry, const Picture& picture, const host::Algorithm& algorithm,
                     host::RunSettings settings, std::size_t room = EventLog::max_events);

}  // namespace foray::web
