#pragma once

#include "run/run_settings.hpp"

namespace foray::host {

/// Oversees one run that has this process to itself. So it can count the time of a plugin's threads and the
/// memory that a plugin takes on its own, and it heeds Ctrl-C.
class WholeProcess final : public Overseer {
public:
    clockid_t cpu_clock() const override { return CLOCK_PROCESS_CPUTIME_ID; }
    std::optional<Status> check(const Limits& limits, Clock::duration elapsed) override;

private:
    static constexpr std::chrono::milliseconds memory_check_interval{10};

    Clock::duration next_memory_check_ = memory_check_interval;
    std::optional<std::size_t> first_resident_bytes_;
};

}  // namespace foray::host
