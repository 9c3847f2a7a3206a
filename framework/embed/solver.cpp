#include <foray/solver.hpp>

#include "embed/run_limits.hpp"
#include "embed/solver_registry.hpp"
#include "loader/library_loader.hpp"
#include "loader/plugin_folders.hpp"
#include "run/moves.hpp"
#include "run/record_json.hpp"
#include "run/runner.hpp"
#include "text/text_stream.hpp"

namespace foray {

struct Solver::Parts {
    explicit Parts(const std::vector<std::string>& plugin_paths)
        : registry(host::load_standard_plugins(
              plugin_paths, [this](const std::string& warning) { warnings.push_back(warning); })) {}

    std::vector<std::string> warnings;
    host::Registry registry;
    host::Runner runner{registry};
};

struct detail::SolverAccess {
    static host::Registry& registry(const Solver& solver) { return solver.parts_->registry; }
};

host::Registry& host::registry_of(const Solver& solver) {
    return detail::SolverAccess::registry(solver);
}

Solver::Solver(const std::vector<std::string>& plugin_paths)
    : parts_(std::make_unique<Parts>(plugin_paths)) {}

Solver::~Solver() = default;

const std::vector<std::string>& Solver::warnings() const {
    return parts_->warnings;
}

void Solver::add(const std::function<void(Registrar&)>& enrol) {
    std::vector<host::Component> components = host::collect_components(enrol);
    for (const auto& component : components) {
        std::vector<std::string> names = component.description.aliases;
        names.push_back(component.description.name);
        for (const std::string& name : names) {
            if (!parts_->registry.matches(component.kind, name).empty())
                throw PluginError("there is a " + component.kind + ' ' + in_quotes(name) +
                                  " already; choose another name");
        }
    }
    parts_->registry.add("/program", std::move(components), false);
}

std::shared_ptr<const ProblemSet> Solver::open(std::string_view world, const Options::Entries& options,
                                               const std::string& file) const {
    host::InputSpec spec{.world = std::string(world)};
    for (const auto& [key, value] : options) spec.options.emplace_back(lowered(key), value);
    if (!file.empty()) spec.text = host::read_text(file);
    return host::open_input(parts_->registry, spec).problems;
}

Solution Solver::solve(const Problem& problem, std::string_view algorithm, const SolveLimits& limits) {
    const host::AlgorithmSpec spec =
        algorithm.empty() ? host::AlgorithmSpec{} : host::parse_algorithm(parts_->registry, algorithm);
    host::Result result = parts_->runner.run(problem, spec, {.limits = run_limits(limits)});
    const host::Record& record = result.record;
    Solution solution;
    solution.algorithm = record.algorithm;
    solution.status = host::status_name(record.status);
    solution.message = record.message;
    solution.optimal = record.optimal;
    solution.cost = record.cost;
    solution.generated = record.generated;
    solution.expanded = record.expanded;
    solution.seconds = record.seconds;
    solution.record = host::to_json(host::record_json(record));
    if (!result.plan) return solution;
    solution.path = host::path_names(problem, *result.plan);
    solution.plan = host::action_names(problem, *result.plan);
    solution.states = std::move(*result.plan);
    return solution;
}

}  // namespace foray
