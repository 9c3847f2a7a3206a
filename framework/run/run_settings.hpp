#pragma once

#include "run/limits.hpp"

#include <foray/successors.hpp>

#include <cstdint>
#include <ctime>
#include <functional>
#include <optional>
#include <string>

namespace foray::host {

/// Hears every step of a run. States are those of the problem as given, and valid only during the call.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// As `Search::trace_open`.
    virtual void opened(State state, State parent, Cost g, Cost h, Cost priority) = 0;
    /// A node is expanded and `generated` successors are counted. `state` is empty for a node that stands
    /// for no state of the problem.
    virtual void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) = 0;
    /// As `Search::trace_iteration`.
    virtual void iteration(Cost bound) = 0;
    /// An iteration with a limit on depth.
    virtual void deepened(Cost depth, Cost unit) {
        iteration(depth <= infinite_cost / unit ? depth * unit : infinite_cost);
    }
    /// A pass of weighted A*. The bound of the first is infinite.
    virtual void reweighted(double /*weight*/, Cost bound) {
        if (bound < infinite_cost) iteration(bound);
    }
};

/// What only the owner of the process may look at. Without one, a run measures its own thread and what it
/// allocates through `Context::memory`.
class Overseer {
public:
    virtual ~Overseer() = default;

    virtual clockid_t cpu_clock() const { return CLOCK_THREAD_CPUTIME_ID; }
    /// Why the run must stop, if it must. It is asked about once a millisecond.
    virtual std::optional<Status> check(const Limits& limits, Clock::duration elapsed) = 0;
};

struct Progress {
    double seconds;
    std::uint64_t generated = 0;
    std::optional<double> cost = {};
    std::optional<double> lower_bound = {};
    std::string setup_stage = {};           ///< Empty during the search.
    std::optional<double> share_done = {};  ///< Of that stage.
};

struct RunSettings {
    Limits limits = {};
    bool wants_bundle = false;  ///< Find and count all cheapest plans.
    std::uint64_t seed = 1;
    /// Maps a new node array at once and off the clock, or its first user would pay for all later ones.
    bool prefaults_nodes = false;
    bool uses_disk_cache = true;
    /// If not, the record lacks its times and its algorithm's name, which take as long as a short route does.
    bool wants_whole_record = true;
    Overseer* overseer = nullptr;
    Tracer* tracer = nullptr;
    std::function<void(const Progress&)> on_progress = {};  ///< Called about ten times a second.
};

}  // namespace foray::host
