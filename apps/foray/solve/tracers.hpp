#pragma once

#include "run/run_settings.hpp"

#include <vector>

namespace foray::app {

/// Lets any number of tracers hear one run.
class Tracers final : public host::Tracer {
public:
    void add(host::Tracer& tracer) { tracers_.push_back(&tracer); }
    /// Null if there are none, so that the run pays nothing.
    host::Tracer* all() { return tracers_.empty() ? nullptr : this; }

private:
    void opened(State state, State parent, Cost g, Cost h, Cost priority) override {
        for (host::Tracer* each : tracers_) each->opened(state, parent, g, h, priority);
    }
    void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) override {
        for (host::Tracer* each : tracers_) each->expanded(state, g, h, generated, is_backward);
    }
    void iteration(Cost bound) override {
        for (host::Tracer* each : tracers_) each->iteration(bound);
    }
    void deepened(Cost depth, Cost unit) override {
        for (host::Tracer* each : tracers_) each->deepened(depth, unit);
    }
    void reweighted(double weight, Cost bound) override {
        for (host::Tracer* each : tracers_) each->reweighted(weight, bound);
    }

    std::vector<host::Tracer*> tracers_;
};

}  // namespace foray::app
