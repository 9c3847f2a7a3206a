#pragma once

#include "calls.hpp"

#include <foray/context.hpp>
#include <foray/detail/node_map.hpp>
#include <foray/geometry.hpp>
#include <foray/tiles.hpp>
#include <foray/toolkit/square_distances.hpp>

#include <map>
#include <memory>
#include <vector>

namespace foray::python {

class PythonProblem;

/// What the classes of foray/_views.py may ask of a problem. Its capabilities are null where it lacks them.
class ProblemLoan final : public Loan {
public:
    /// Without a context there are no distances.
    ProblemLoan(const Problem& posed, Context* context);

    /// The name of a class of foray._views, and its arguments.
    py::tuple facts() const;
    py::object distance(Square from, Square to);
    void end() override;

    const Problem& problem;
    const Terrain* const terrain;
    const std::shared_ptr<const Geometry> geometry;
    const Tiles* const tiles;
    const detail::NodeMap* const graph;

private:
    using Tables = std::map<std::uint32_t, SquareDistances>;

    Context* context_;
    Tables inward_;
    Tables outward_;
};

/// A problem and its states as Python sees them, while this lives. The lock must be held throughout.
class ProblemView {
public:
    ProblemView(const Problem& problem, Context* context);

    const py::object& problem() const { return problem_; }
    /// The problem itself, if it is written in Python.
    const PythonProblem* python_problem() const { return python_; }
    void rethrow_kept() const { loan_->rethrow_kept(); }

    /// Making a state would take longer than a simple heuristic does, so the last one is changed in place if
    /// nobody has kept it, as Python's own `zip` does with its tuples.
    py::object state(State state);

private:
    void place_on_terrain(State state);
    void place_on_tiles(State state);
    void set_field(Py_ssize_t field, py::object value);
    PyObject* unshared_tuple(Py_ssize_t field, Py_ssize_t size);

    Lent<ProblemLoan> loan_;
    const PythonProblem* python_;
    py::object problem_;
    py::object blank_state_;
    py::object state_;
    py::object goals_;
    std::vector<Word> goal_words_;  ///< Those for which `goals_` was made.
    bool has_only_goal_ = false;
};

}  // namespace foray::python
