#pragma once

#include "common/frontier_mirror.hpp"
#include "common/table.hpp"
#include "run/runner.hpp"

#include <string>

namespace foray::app {

/// Writes down a run as a teacher would: a row for each expansion, with the frontier that it leaves.
class Blackboard final : public host::Tracer {
public:
    /// `algorithm` is the one that will run on the problem.
    Blackboard(const Problem& problem, const host::Algorithm& algorithm);

    void opened(State state, State parent, Cost g, Cost h, Cost priority) override;
    void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) override;
    void iteration(Cost bound) override;
    void deepened(Cost depth, Cost unit) override;
    void reweighted(double weight, Cost bound) override;

    /// All the tables, once the run is over.
    std::string finish(const host::Result& result);

private:
    bool is_full() const;
    std::string name_of(State state) const;
    std::string units(Cost cost) const;
    std::string frontier_text(const FrontierMirror& frontier) const;
    void begin_row(std::string step, std::string node, Cost g, Cost h);
    void end_row();
    void begin_table(const std::string& heading);
    void end_table();

    const Problem& problem_;
    bool is_informed_;
    FrontierMirror forward_;
    FrontierMirror backward_;
    bool is_backward_ = false;  ///< Of the last expansion.
    bool is_weighted_ = false;
    std::size_t steps_ = 0;
    std::size_t opened_words_ = 0;
    Table table_;
    std::string text_;
};

}  // namespace foray::app
