#include "python_problem.hpp"

namespace foray::python {

Word StateTable::add(py::handle key, py::handle state, Cost g) {
    const Word next = first_costs_.size();
    const py::int_ offered(next);
    PyObject* const known = PyDict_SetDefault(numbers_.ptr(), key.ptr(), offered.ptr());
    if (known == nullptr) throw py::error_already_set();
    if (known != offered.ptr()) return PyLong_AsSize_t(known);
    if (PyList_Append(states_.ptr(), state.ptr()) != 0) throw py::error_already_set();
    first_costs_.push_back(g);
    return next;
}

std::optional<Word> StateTable::find(py::handle key) const {
    if (PyObject* const known = PyDict_GetItemWithError(numbers_.ptr(), key.ptr()))
        return PyLong_AsSize_t(known);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    return std::nullopt;
}

py::handle StateTable::state(Word number) const {
    if (number >= first_costs_.size()) throw PluginError("the searcher made up a state");
    return PyList_GET_ITEM(states_.ptr(), number);
}

PythonProblem::PythonProblem(const py::object& adapter, std::shared_ptr<StateTable> table)
    : adapter_(adapter),
      is_goal_(adapter.attr("is_goal")),
      successors_(adapter.attr("successors")),
      key_(adapter.attr("key")),
      table_(std::move(table)),
      state_index_(adapter.attr("state_index").cast<Py_ssize_t>()),
      unit_(adapter.attr("unit").cast<Cost>()),
      range_{to_cost(adapter.attr("least_cost"), unit_, Rounding::up, "the least of cost_range"),
             to_cost(adapter.attr("greatest_cost"), unit_, Rounding::up, "the greatest of cost_range")},
      start_(table_->add(key_of(adapter.attr("start")), adapter.attr("start"), 0)) {}

py::object PythonProblem::key_of(py::handle state) const {
    return key_.is_none() ? py::reinterpret_borrow<py::object>(state) : call(key_, state);
}

bool PythonProblem::is_goal(State state) const {
    return in_python(is_goal_,
                     [&] { return static_cast<bool>(py::bool_(call(is_goal_, object_of(state)))); });
}

void PythonProblem::successors(State state, Successors& out) const {
    in_python(successors_, [&] {
        const py::object steps = checked(PyObject_GetIter(call(successors_, object_of(state)).ptr()));
        const Cost g = table_->first_cost(state[0]);
        while (const auto step = py::reinterpret_steal<py::object>(PyIter_Next(steps.ptr()))) {
            const bool is_triple = PyTuple_Check(step.ptr()) != 0 && PyTuple_GET_SIZE(step.ptr()) == 3;
            is_triple ? add_successor(step, g, out) : add_successor(adapter_.attr("triple")(step), g, out);
        }
        if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    });
}

void PythonProblem::add_successor(py::handle step, Cost g, Successors& out) const {
    constexpr Cost dearest_plan = infinite_cost / 4;
    constexpr Cost finely_rounded = 1'000'000;
    const py::handle state = PyTuple_GET_ITEM(step.ptr(), state_index_);
    const py::handle number = PyTuple_GET_ITEM(step.ptr(), 2);
    const Cost cost = to_cost(number, unit_, Rounding::up, "a cost");
    if (cost == infinite_cost) return;
    // No cheapest way to a state costs more than the first one found, so none overflows.
    if (cost < range_.least || cost > range_.greatest || g + cost > dearest_plan)
        adapter_.attr("refuse_cost")(number, g + cost > dearest_plan);
    if (cost < finely_rounded && !has_told_of_rounding_ && PyLong_Check(number.ptr()) == 0 &&
        cost != to_cost(number, unit_, Rounding::down, "")) {
        adapter_.attr("tell_of_rounding")(number, cost);
        has_told_of_rounding_ = true;
    }
    out.add(table_->add(key_of(state), state, g + cost), cost);
}

std::string PythonProblem::state_name(State state) const {
    return in_python({}, [&] { return text_of(adapter_.attr("state_name")(object_of(state))); });
}

std::string PythonProblem::action_name(State from, State to) const {
    return in_python({},
                     [&] { return text_of(adapter_.attr("action_name")(object_of(from), object_of(to))); });
}

}  // namespace foray::python
