#include "session.hpp"

#include "components.hpp"
#include "embed/lg_maker.hpp"
#include "isolation/resident_memory.hpp"
#include "loader/plugin_folders.hpp"
#include "python_problem.hpp"
#include "registry/hidden_names.hpp"
#include "registry/value_lists.hpp"
#include "run/anytime.hpp"
#include "run/budget.hpp"
#include "run/moves.hpp"
#include "run/record_fields.hpp"
#include "run/record_json.hpp"
#include "solve/graph_svg.hpp"
#include "solve/search_svg.hpp"
#include "text/text_stream.hpp"

#include <foray/searcher.hpp>

#include <pybind11/stl.h>

namespace foray::python {
namespace {

using namespace std::chrono_literals;

/// Lets Python's signal handlers run. Python's own objects can only be measured with the whole process.
class Watch final : public host::Overseer {
public:
    Watch(bool hears_signals, bool measures_process)
        : hears_signals_(hears_signals), measures_process_(measures_process) {}

    std::optional<host::Status> check(const host::Limits& limits, host::Clock::duration elapsed) override {
        if (is_exiting) return host::Status::interrupted;
        if (elapsed < next_check_) return std::nullopt;
        next_check_ = elapsed + interval;
        if (hears_signals_) {
            const Gil gil;
            if (PyErr_CheckSignals() != 0) interruption = std::make_exception_ptr(py::error_already_set());
        }
        if (interruption) return host::Status::interrupted;
        if (!measures_process_) return std::nullopt;
        const std::size_t resident = host::resident_bytes();
        if (first_resident_ == 0) first_resident_ = resident;
        if (host::has_outgrown(resident, first_resident_, limits.memory_bytes))
            return host::Status::memory_limit;
        return std::nullopt;
    }

    std::exception_ptr interruption;

private:
    static constexpr auto interval = 25ms;

    bool hears_signals_;
    bool measures_process_;
    host::Clock::duration next_check_ = interval;
    std::size_t first_resident_ = 0;
};

/// A finished run, which can still be drawn.
struct Outcome final : host::Tracer {
    void opened(State /*state*/, State /*parent*/, Cost /*g*/, Cost /*h*/, Cost /*priority*/) override {}
    void iteration(Cost /*bound*/) override {}
    void expanded(State state, Cost /*g*/, Cost /*h*/, std::size_t /*generated*/,
                  bool /*is_backward*/) override {
        if (state.empty()) return;
        ++expansions.at(geometry ? geometry->board().index(geometry->position(state))
                                 : graph->node_of(state));
    }

    /// Squares or nodes.
    std::size_t place_count() const {
        return geometry ? geometry->board().square_count() : graph != nullptr ? graph->node_count() : 0;
    }

    py::object svg() const {
        if (place_count() == 0) return py::none();
        std::vector<std::uint64_t> counts = expansions;
        counts.resize(place_count());
        if (geometry) return to_python(app::search_svg(*geometry, problem->as<CellCosts>(), counts, result));
        try {
            app::require_positions(*graph);
        } catch (const InputError&) {
            return py::none();
        }
        return to_python(app::graph_svg(*problem, *graph, counts, result));
    }

    /// The states of a problem in Python; for any other, the names on the path and those of the actions.
    py::object route() const {
        if (!result.plan) return py::none();
        const auto* own = problem->as<PythonProblem>();
        if (own == nullptr) {
            return py::make_tuple(py::none(), host::path_names(*problem, *result.plan),
                                  host::action_names(*problem, *result.plan));
        }
        py::list states;
        for (std::size_t step = 0; step < result.plan->size(); ++step)
            states.append(own->object_of((*result.plan)[step]));
        return py::make_tuple(own->adapter(), states, py::none());
    }

    std::shared_ptr<const Problem> problem;
    std::shared_ptr<const Geometry> geometry;
    const detail::NodeMap* graph = nullptr;
    std::vector<std::uint64_t> expansions;
    host::Result result;
};

host::RunSettings settings_of(const py::object& given) {
    host::RunSettings settings{.limits = {given.attr("time_limit").cast<std::optional<double>>(),
                                          given.attr("memory_bytes")
                                              .cast<std::optional<std::size_t>>()
                                              .value_or(host::default_memory_limit()),
                                          given.attr("node_limit").cast<std::optional<std::uint64_t>>(),
                                          given.attr("max_moves").cast<std::optional<std::uint64_t>>()},
                               .wants_bundle = given.attr("count").cast<bool>(),
                               .seed = given.attr("seed").cast<std::uint64_t>()};
    return settings;
}

std::unique_ptr<Outcome> run(Session& session, const host::Input& input, std::size_t index,
                             const std::string& algorithm, const py::object& given, bool is_main_thread) {
    if (index >= input.problems->size()) throw py::index_error();
    host::RunSettings settings = settings_of(given);
    const host::AlgorithmSpec spec =
        algorithm.empty() ? host::AlgorithmSpec{} : host::parse_algorithm(session.registry, algorithm);
    auto outcome = std::make_unique<Outcome>();
    outcome->problem = input.problems->problem(index);
    const Problem& problem = *outcome->problem;
    outcome->geometry = geometry_of(problem);
    outcome->graph = problem.as<detail::NodeMap>();
    if (outcome->place_count() > 0 && given.attr("heat_map").cast<bool>()) {
        outcome->expansions.resize(outcome->place_count());
        settings.tracer = outcome.get();
    }
    const bool is_python = problem.as<PythonProblem>() != nullptr;
    Watch watch(is_main_thread, is_python);
    settings.overseer = &watch;
    {
        std::optional<py::gil_scoped_release> released;
        if (!is_python) released.emplace();
        const host::Algorithm settled =
            host::settle_algorithm(session.registry, spec, problem, settings.wants_bundle);
        host::limit_if_unasked(settled, settings.limits);
        outcome->result = session.runner.run_settled(problem, settled, settings);
    }
    if (watch.interruption) std::rethrow_exception(watch.interruption);
    host::label_record(outcome->result.record, input, index, settings.limits);
    if (host::contradicts_stated_cost(outcome->result.record))
        outcome->result.notes.push_back(host::stated_cost_note(outcome->result.record));
    return outcome;
}

host::Warn warning_by(const py::object& warn) {
    return [&warn](const std::string& text) { warn(to_python(text)); };
}

std::vector<host::Component> components_of(const py::list& definitions) {
    return host::collect_components([&](Registrar& registrar) { enrol(registrar, definitions); });
}

std::unique_ptr<Session> extended(const Session& base, const py::list& paths, const py::list& definitions,
                                  const py::object& warn) {
    auto session = std::make_unique<Session>(base.registry);
    for (const py::handle path : paths)
        host::load_plugins(session->registry, text_of(path), warning_by(warn));
    session->registry.add("/<session>/python", components_of(definitions), false);
    return session;
}

host::Input open(const Session& session, const std::string& world, const py::list& options,
                 const py::object& file) {
    host::InputSpec spec{.world = world, .options = entries_of(options)};
    const std::string path = file.is_none() ? "" : text_of(file);
    const py::gil_scoped_release released;
    if (!path.empty()) spec.text = host::read_text(path);
    host::Input input = host::open_input(session.registry, spec);
    std::vector<std::string> typed{world};
    for (const auto& option : spec.options) typed.push_back(option.second);
    std::ranges::move(host::hidden_name_warnings(session.registry, typed), std::back_inserter(input.notes));
    return input;
}

}  // namespace

void bind_session(py::module_& module) {
    py::class_<host::Input>(module, "Input")
        .def(py::init([](const py::object& adapter, const py::str& name) {
            const auto problem = std::make_shared<PythonProblem>(adapter, std::make_shared<StateTable>());
            return host::Input{one_problem(problem), text_of(name), {}, {}};
        }))
        .def("__len__", [](const host::Input& input) { return input.problems->size(); })
        .def("notes", [](const host::Input& input) { return texts(input.notes); });
    py::class_<Outcome>(module, "Outcome")
        .def("json",
             [](const Outcome& outcome) { return host::to_json(host::record_json(outcome.result.record)); })
        .def("notes", [](const Outcome& outcome) { return texts(outcome.result.notes); })
        .def("route", &Outcome::route)
        .def("trajectories",
             [](const Outcome& outcome) {
                 return detail::LgMaker::trajectories(outcome.result, outcome.problem);
             })
        .def("svg", &Outcome::svg);
    py::class_<Session>(module, "Session")
        .def(py::init([](const py::object& warn) {
            return std::make_unique<Session>(host::load_standard_plugins({}, warning_by(warn)));
        }))
        .def("extended", extended)
        .def("open", open)
        .def("takes_heuristic",
             [](const Session& session, const std::string& name) {
                 return host::parse_algorithm(session.registry, name)
                     .searcher->as<Searcher>()
                     .takes_heuristic();
             })
        .def("algorithms",
             [](const Session& session, const std::string& text) {
                 py::list names;
                 for (const host::AlgorithmSpec& spec : host::parse_algorithms(session.registry, text))
                     names.append(to_python(host::canonical_name(session.registry, spec)));
                 return names;
             })
        .def("hidden_name_warnings",
             [](const Session& session, const std::string& typed) {
                 return texts(host::hidden_name_warnings(session.registry, {typed}));
             })
        .def("run", run);
    module.def("check", [](const py::list& definitions) { components_of(definitions); });
    module.def("stop_runs", [] { is_exiting = true; });

    py::list fields;
    const host::Record record;
    host::for_each_field(record, [&](std::string_view name, const auto& /*value*/) { fields.append(name); });
    module.attr("record_fields") = fields;
}

}  // namespace foray::python
