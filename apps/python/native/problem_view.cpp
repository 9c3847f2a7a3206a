#include "problem_view.hpp"

#include "python_problem.hpp"

namespace foray::python {
namespace {

/// Takes over `item`.
void replace_item(PyObject* tuple, Py_ssize_t index, PyObject* item) {
    if (item == nullptr) throw py::error_already_set();
    PyObject* const old = PyTuple_GET_ITEM(tuple, index);
    PyTuple_SET_ITEM(tuple, index, item);
    Py_XDECREF(old);
#if PY_VERSION_HEX >= 0x030E0000
    reinterpret_cast<PyTupleObject*>(tuple)->ob_hash = -1;
#endif
}

py::bytes key_of(State state) {
    return {reinterpret_cast<const char*>(state.data()), state.size_bytes()};
}

}  // namespace

ProblemView::ProblemView(const Problem& problem, Context* context)
    : loan_(problem, context), python_(problem.as<PythonProblem>()) {
    if (python_ != nullptr) {
        problem_ = python_->adapter().attr("problem");
        return;
    }
    const py::object blank = from_package("_views", "blank_state")(loan_.object(), *loan_->facts());
    problem_ = blank.attr("problem");
    blank_state_ = py::make_tuple(blank);
}

py::object ProblemView::state(State state) {
    if (python_ != nullptr) return py::reinterpret_borrow<py::object>(python_->object_of(state));
    if (!state_ || Py_REFCNT(state_.ptr()) > 1) {
        PyTypeObject* const type = Py_TYPE(PyTuple_GET_ITEM(blank_state_.ptr(), 0));
        state_ = checked(PyTuple_Type.tp_new(type, blank_state_.ptr(), nullptr));
    }
    if (loan_->geometry) {
        place_on_terrain(state);
    } else if (loan_->tiles != nullptr) {
        place_on_tiles(state);
    } else {
        const detail::NodeMap* const graph = loan_->graph;
        set_field(0, to_python(graph != nullptr ? graph->place(graph->node_of(state)).name
                                                : loan_->problem.state_name(state)));
        set_field(1, key_of(state));
    }
    return state_;
}

void ProblemView::place_on_terrain(State state) {
    const Terrain* const terrain = loan_->terrain;
    const Square square = terrain != nullptr ? terrain->position(state) : loan_->geometry->position(state);
    PyObject* const position = unshared_tuple(0, 2);
    replace_item(position, 0, PyLong_FromLong(square.x));
    replace_item(position, 1, PyLong_FromLong(square.y));

    bool has_only_goal = false;
    if (terrain == nullptr) {
        set_field(2, key_of(state));
    } else if (state.size() == 1) {
        terrain->for_each_remaining(state, [&](std::size_t /*goal*/) { has_only_goal = true; });
    }
    if (terrain == nullptr || !goals_ || has_only_goal != has_only_goal_ ||
        !same_state(state.subspan(1), goal_words_)) {
        const std::vector<Square> remaining = loan_->geometry->remaining_goals(state);
        goals_ = py::tuple(remaining.size());
        for (Py_ssize_t index = 0; const auto [x, y] : remaining) {
            py::tuple goal(2);
            replace_item(goal.ptr(), 0, PyLong_FromLong(x));
            replace_item(goal.ptr(), 1, PyLong_FromLong(y));
            replace_item(goals_.ptr(), index++, goal.release().ptr());
        }
        goal_words_.assign(state.begin() + 1, state.end());
        has_only_goal_ = has_only_goal;
    }
    set_field(1, goals_);
}

void ProblemView::place_on_tiles(State state) {
    const Tiles& tiles = *loan_->tiles;
    PyObject* const board = unshared_tuple(0, tiles.cell_count());
    for (int cell = 0; cell < tiles.cell_count(); ++cell)
        replace_item(board, cell, PyLong_FromLong(tiles.tile_at(state, cell)));
}

void ProblemView::set_field(Py_ssize_t field, py::object value) {
    replace_item(state_.ptr(), field, value.release().ptr());
}

/// A blank state's fields are None, which is never unshared.
PyObject* ProblemView::unshared_tuple(Py_ssize_t field, Py_ssize_t size) {
    if (Py_REFCNT(PyTuple_GET_ITEM(state_.ptr(), field)) > 1) set_field(field, py::tuple(size));
    return PyTuple_GET_ITEM(state_.ptr(), field);
}

}  // namespace foray::python
