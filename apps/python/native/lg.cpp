#include "embed/lg_maker.hpp"
#include "session.hpp"

#include <pybind11/stl.h>

#include <set>

namespace foray::python {
namespace {

Zones zones_of(const Session& session, const py::list& options, const py::object& warn) {
    std::set<std::string> notes;
    const auto open_board = [&](const Options::Entries& board) {
        const host::Input input = host::open_input(session.registry, {.world = "board", .options = board});
        for (const std::string& note : input.notes) {
            if (notes.insert(note).second) warn(to_python(note));
        }
        return input.problems->problem(0);
    };
    return detail::LgMaker::zones(session.registry, entries_of(options), open_board);
}

void hear_signals() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace

// The interpreter lock stays held, which keeps these objects to one thread at a time.
void bind_lg(py::module_& module) {
    module.def("moves_table", [](const host::Input& input, const std::string& square, bool is_inward) {
        return (is_inward ? moves_to : moves_from)(*input.problems->problem(0), square);
    });
    py::class_<Trajectories>(module, "Trajectories")
        .def("count", &Trajectories::count)
        .def("kth", &Trajectories::kth)
        .def("through", &Trajectories::through);
    py::class_<ZoneLink>(module, "ZoneLink")
        .def("fields",
             [](const ZoneLink& link) {
                 return py::make_tuple(link.negation(), link.element(), link.end(), link.moves(),
                                       link.time());
             })
        .def("count", &ZoneLink::count)
        .def("trajectories", &ZoneLink::trajectories);
    py::class_<Zones>(module, "Zones")
        .def(py::init(&zones_of), py::keep_alive<1, 2>())
        .def("next", [](Zones& zones) { return zones.next(hear_signals); });
}

}  // namespace foray::python
