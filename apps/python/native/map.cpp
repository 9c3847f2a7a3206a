// foray::Map for foray/_map.py. Cells are (row, column) here. Arrays cross as plain buffers, so that the
// module does not depend on NumPy's version.
#include "embed/solver_registry.hpp"
#include "session.hpp"

#include <foray/map.hpp>
#include <foray/solver.hpp>
#include <foray/toolkit/board_size.hpp>

namespace foray::python {
namespace {

Square cell_of(py::handle given) {
    constexpr const char* advice = "a cell is a pair of whole numbers, (row, column)";
    const py::object pair = checked(PySequence_Fast(given.ptr(), advice));
    const auto number = [&](Py_ssize_t index) {
        if (PySequence_Fast_GET_SIZE(pair.ptr()) != 2) throw py::type_error(advice);
        const auto item = py::reinterpret_borrow<py::object>(PySequence_Fast_GET_ITEM(pair.ptr(), index));
        if (PyIndex_Check(item.ptr()) == 0) throw py::type_error(advice);
        const Py_ssize_t value = PyNumber_AsSsize_t(item.ptr(), nullptr);
        if (value == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
        return static_cast<int>(std::clamp<Py_ssize_t>(value, INT_MIN, INT_MAX));
    };
    const int row = number(0);
    return {number(1), row};
}

std::vector<Square> cells_of(py::handle given) {
    std::vector<Square> cells;
    for (const py::handle cell : given) cells.push_back(cell_of(cell));
    return cells;
}

/// Rows and columns, as 64-bit integers.
py::object packed(std::span<const Square> cells) {
    py::object bytes = checked(PyByteArray_FromStringAndSize(nullptr, std::ssize(cells) * 2 * 8));
    auto* number = reinterpret_cast<std::int64_t*>(PyByteArray_AS_STRING(bytes.ptr()));
    for (const auto [x, y] : cells) {
        *number++ = y;
        *number++ = x;
    }
    return bytes;
}

py::object packed(const std::optional<Route>& route) {
    if (!route) return py::none();
    return py::make_tuple(route->cost, packed(route->path), route->optimal);
}

struct Doubles {
    std::vector<double> values;
};

/// `buffer` keeps them alive.
std::span<const double> doubles_of(const py::buffer_info& buffer) {
    if (buffer.format != "d" || buffer.ndim != 1 || (buffer.size > 1 && buffer.strides[0] != sizeof(double)))
        throw py::type_error("expected a row of doubles");
    return {static_cast<const double*>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

/// Stops a query when a signal's handler raises, as for Ctrl-C, or when Python ends.
class Interruption {
public:
    bool is_due() {
        constexpr auto interval = std::chrono::milliseconds(25);
        const host::Clock::time_point now = host::Clock::now();
        if (now < next_check_) return is_exiting;
        if (std::exchange(next_check_, now + interval) == host::Clock::time_point{}) return is_exiting;
        const Gil gil;
        if (PyErr_CheckSignals() != 0) raised_ = std::make_exception_ptr(py::error_already_set());
        return raised_ || is_exiting;
    }
    void rethrow() const {
        if (raised_) std::rethrow_exception(raised_);
    }

private:
    host::Clock::time_point next_check_;
    std::exception_ptr raised_;
};

/// Every use of a map goes through here: it may wait for a thread whose Python plugin needs the lock.
template <class Work>
auto unlocked(Work work) {
    Interruption interruption;
    try {
        const py::gil_scoped_release released;
        return work(Cancel([&] { return interruption.is_due(); }));
    } catch (const SearchStopped&) {
        interruption.rethrow();
        throw;
    }
}

void require_going_on(const Cancel& cancel) {
    if (cancel()) throw SearchStopped("the call was interrupted");
}

/// A map copies its solver's plugins before any of them runs, and so before another thread can get here.
MapOptions options_of(const Session& session, const py::list& settings) {
    static Solver& solver = *new Solver;
    host::registry_of(solver) = session.registry;
    return {.settings = entries_of(settings), .solver = &solver};
}

py::list routes(const Map& map, const py::handle& starts, const py::handle& goals,
                std::string_view algorithm) {
    const std::vector<Square> from = cells_of(starts);
    const std::vector<Square> to = cells_of(goals);
    py::list list;
    for (const std::optional<Route>& route : unlocked([&](const Cancel& cancel) {
             std::vector<std::optional<Route>> found;
             const RouteOptions options{algorithm, cancel};
             for (std::size_t each = 0; each < from.size(); ++each) {
                 require_going_on(cancel);
                 found.push_back(map.route(from[each], to.at(each), options));
             }
             return found;
         })) {
        list.append(packed(route));
    }
    return list;
}

void bind_cells(py::class_<Map>& map_class) {
    map_class
        .def("costs",
             [](const Map& map, const py::handle& given) {
                 return unlocked([&, cells = cells_of(given)](const Cancel& cancel) {
                     Doubles costs;
                     for (const Square cell : cells) {
                         require_going_on(cancel);
                         costs.values.push_back(map.cost(cell));
                     }
                     return costs;
                 });
             })
        .def("set_cost",
             [](Map& map, const py::handle& cell, double cost) {
                 unlocked(
                     [&, square = cell_of(cell)](const Cancel& /*cancel*/) { map.set_cost(square, cost); });
             })
        .def("waypoints", [](const Map& map, const py::handle& path) {
            return packed(unlocked(
                [&, cells = cells_of(path)](const Cancel& /*cancel*/) { return map.waypoints(cells); }));
        });
}

void bind_queries(py::class_<Map>& map_class) {
    map_class
        .def("route",
             [](const Map& map, const py::handle& start, const py::handle& goal, std::string_view algorithm) {
                 return packed(unlocked([&, from = cell_of(start), to = cell_of(goal)](Cancel cancel) {
                     return map.route(from, to, {algorithm, std::move(cancel)});
                 }));
             })
        .def("route_toward",
             [](const Map& map, const py::handle& start, const py::handle& goal, std::string_view algorithm) {
                 return packed(unlocked([&, from = cell_of(start), to = cell_of(goal)](Cancel cancel) {
                     return std::optional(map.route_toward(from, to, {algorithm, std::move(cancel)}));
                 }));
             })
        .def(
            "route_to_nearest",
            [](const Map& map, const py::handle& start, const py::handle& goals, std::string_view algorithm) {
                return packed(unlocked([&, from = cell_of(start), to = cells_of(goals)](Cancel cancel) {
                    return map.route_to_nearest(from, to, {algorithm, std::move(cancel)});
                }));
            })
        .def("routes", routes)
        .def("field",
             [](const Map& map, const py::handle& goals) {
                 return unlocked([&, cells = cells_of(goals)](const Cancel& cancel) {
                     return map.field_to(cells, cancel);
                 });
             })
        .def("distances", [](const Map& map, const py::handle& sources) {
            return unlocked([&, cells = cells_of(sources)](const Cancel& cancel) {
                return Doubles{map.distances_from(cells, cancel)};
            });
        });
}

}  // namespace

void bind_map(py::module_& module) {
    py::register_local_exception<SearchStopped>(module, "SearchStopped", PyExc_RuntimeError);
    module.def("check_map_size", [](std::int64_t rows, std::int64_t columns) {
        const std::string fault = size_fault(std::min(columns, far_too_large), std::min(rows, far_too_large));
        if (!fault.empty()) throw InputError("the array cannot be a map: " + fault);
    });
    py::class_<Doubles>(module, "Doubles", py::buffer_protocol()).def_buffer([](Doubles& doubles) {
        return py::buffer_info(doubles.values.data(), std::ssize(doubles.values));
    });
    py::class_<Field>(module, "Field")
        .def("cost", [](const Field& field, const py::handle& cell) { return field.cost(cell_of(cell)); })
        .def("next", [](const Field& field, const py::handle& cell) -> py::object {
            const std::optional<Square> next = field.next(cell_of(cell));
            if (!next) return py::none();
            return py::make_tuple(next->y, next->x);
        });
    py::class_<Map> map_class(module, "Map");
    map_class
        .def(py::init([](const Session& session, const py::list& settings, const py::str& file) {
            return Map(text_of(file), options_of(session, settings));
        }))
        .def(py::init([](const Session& session, const py::list& settings, int rows, int columns,
                         const py::buffer& costs) {
            const py::buffer_info buffer = costs.request();
            return Map(columns, rows, doubles_of(buffer), options_of(session, settings));
        }))
        .def("shape", [](const Map& map) { return py::make_tuple(map.height(), map.width()); })
        .def("notes", [](const Map& map) { return texts(map.notes()); })
        .def("default_algorithm", [](const Map& map) {
            return unlocked([&](const Cancel& /*cancel*/) { return map.default_algorithm(); });
        });
    bind_cells(map_class);
    bind_queries(map_class);
}

}  // namespace foray::python
