#pragma once

#include "calls.hpp"

#include <foray/problem.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace foray::python {

/// Numbers Python's states as they are met. The lock must be held.
class StateTable {
public:
    /// `key` is the state itself, or something hashable that stands for it. `g` is the cost of some way
    /// there.
    Word add(py::handle key, py::handle state, Cost g);
    std::optional<Word> find(py::handle key) const;

    py::handle state(Word number) const;
    /// The `g` with which the state was first added.
    Cost first_cost(Word number) const { return first_costs_[number]; }

private:
    Kept numbers_{py::dict()};
    Kept states_{py::list()};
    std::vector<Cost> first_costs_;
};

/// A problem written in Python, behind a foray._problems.Adapter. A state is one word, its number.
class PythonProblem final : public Problem {
public:
    static constexpr std::string_view id = "foray.private.python/1";

    /// The lock must be held. Problems that share a table give equal states equal numbers.
    PythonProblem(const py::object& adapter, std::shared_ptr<StateTable> table);

    /// For these the lock must be held.
    const py::object& adapter() const { return adapter_; }
    py::handle object_of(State state) const { return table_->state(state[0]); }
    std::optional<Word> number_of(py::handle state) const { return table_->find(key_of(state)); }

    const void* capability(std::string_view wanted) const override {
        return offer<PythonProblem>(this, wanted);
    }
    State start() const override { return {&start_, 1}; }
    bool is_goal(State state) const override;
    void successors(State state, Successors& out) const override;
    std::string state_name(State state) const override;
    std::string action_name(State from, State to) const override;
    Cost cost_unit() const override { return unit_; }
    CostRange cost_range() const override { return range_; }

private:
    py::object key_of(py::handle state) const;
    void add_successor(py::handle step, Cost g, Successors& out) const;

    Kept adapter_;
    Kept is_goal_;
    Kept successors_;
    Kept key_;  ///< None where states are their own keys.
    std::shared_ptr<StateTable> table_;
    Py_ssize_t state_index_;  ///< In what `successors_` yields.
    Cost unit_;
    mutable bool has_told_of_rounding_ = false;
    CostRange range_;
    Word start_;
};

}  // namespace foray::python
