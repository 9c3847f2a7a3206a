#include "registry/algorithm.hpp"

#include "registry/option_check.hpp"

#include <foray/geometry.hpp>
#include <foray/notes.hpp>
#include <foray/searcher.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::host {
namespace {

class Question final : public Task, public detail::Notes {
public:
    Question(const Problem& problem, const Options& options, Promise heuristic,
             std::vector<std::string>* notes)
        : problem_(problem), options_(options), heuristic_(heuristic), notes_(notes) {}

    const void* capability(std::string_view wanted) const override {
        return offer<detail::Notes>(this, wanted);
    }
    void add(std::string note) const override {
        if (notes_ != nullptr) notes_->push_back(std::move(note));
    }

    const Problem& problem() const override { return problem_; }
    const Options& options() const override { return options_; }
    Promise heuristic_promises() const override { return heuristic_; }

private:
    const Problem& problem_;
    const Options& options_;
    Promise heuristic_;
    std::vector<std::string>* notes_;
};

/// Every loaded component may be asked, not only those that the user named, so a fault has to say whose it
/// is.
template <class Kind>
Fit ask(const Component& component, const Question& question) {
    try {
        return component.as<Kind>().fit(question);
    } catch (const InputError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw PluginError(fmt::format("the {} {} of {} threw in fit(): {}", component.kind,
                                      component.description.name, component.library, error.what()));
    }
}

const Component* best_heuristic(const Registry& registry, const Problem& problem) {
    const Component* best = nullptr;
    int best_rank = 0;
    for (const Component* heuristic : registry.of_kind(HeuristicFactory::kind)) {
        const Fit fit = heuristic_fit(*heuristic, with_defaults(heuristic->description.options, {}), problem);
        if (fit.refusal.empty() && includes(fit.promises, Promise::admissible) && fit.rank > best_rank) {
            best = heuristic;
            best_rank = fit.rank;
        }
    }
    return best;
}

/// Keeps the searcher's options from a heuristic that has others of the same names, and says so.
void choose_heuristic_options(Algorithm& algorithm) {
    const AlgorithmSpec& spec = algorithm.spec;
    const Options given(spec.options);
    Options::Entries entries;
    for (const Option& option : spec.heuristic->description.options) {
        const std::string name = heuristic_option_name(spec, option.name);
        for (const std::string& value : given.list(name)) entries.emplace_back(option.name, value);
        if (given.has(option.name) && !given.has(name))
            algorithm.notes.push_back(fmt::format(
                "'{}' is taken as the searcher's option; the heuristic's is '{}'", option.name, name));
    }
    algorithm.heuristic_options = with_defaults(spec.heuristic->description.options, entries);
}

struct Candidate {
    Algorithm algorithm;
    int rank = 0;
};

Candidate assess(const Registry& registry, const AlgorithmSpec& spec, const Problem& problem,
                 bool needs_bundle) {
    Algorithm algorithm{spec, with_defaults(spec.searcher->description.options, spec.options)};
    const auto refused = [&](const Component& component, std::string_view reason) {
        algorithm.refusal =
            fmt::format("{} does not fit this problem: {}", registry.name_of(component), reason);
        return Candidate{algorithm};
    };
    if (spec.searcher->as<Searcher>().takes_heuristic()) {
        if (spec.heuristic == nullptr) algorithm.spec.heuristic = best_heuristic(registry, problem);
        const Component* heuristic = algorithm.spec.heuristic;
        if (heuristic == nullptr) return refused(*spec.searcher, "no admissible heuristic is loaded");
        choose_heuristic_options(algorithm);
        const Fit fit = heuristic_fit(*heuristic, algorithm.heuristic_options, problem, &algorithm.notes);
        if (!fit.refusal.empty()) return refused(*heuristic, fit.refusal);
        algorithm.heuristic_promises = fit.promises;
    }
    const Fit fit = searcher_fit(algorithm, problem, &algorithm.notes);
    if (!fit.refusal.empty()) return refused(*spec.searcher, fit.refusal);
    if (needs_bundle && !includes(fit.promises, Promise::bundles))
        return refused(*spec.searcher, "it finds one plan, not all");
    algorithm.searcher_promises = fit.promises;
    return {std::move(algorithm), fit.rank};
}

/// Whoever names no algorithm wants a route to look at rather than node counts to compare.
void prefer_straight_routes(Algorithm& algorithm, const Problem& problem) {
    const std::vector<Option>& declared = algorithm.spec.searcher->description.options;
    const auto ties = std::ranges::find(declared, "ties", &Option::name);
    if (ties == declared.end() || std::ranges::count(ties->choices, "straight") == 0 || !geometry_of(problem))
        return;
    algorithm.spec.options = {{"ties", "straight"}};
    algorithm.searcher_options = with_defaults(declared, algorithm.spec.options);
}

Algorithm best_algorithm(const Registry& registry, const Problem& problem, bool needs_bundle) {
    // Few searchers deliver bundles, so any of them will do.
    Candidate best{{}, needs_bundle ? -1 : 0};
    best.algorithm.refusal = "no optimal searcher fits this problem";
    for (const Component* searcher : registry.of_kind(Searcher::kind)) {
        Candidate candidate = assess(registry, {searcher}, problem, needs_bundle);
        if (candidate.algorithm.is_optimal() && candidate.rank > best.rank) best = std::move(candidate);
    }
    if (best.algorithm.refusal.empty()) prefer_straight_routes(best.algorithm, problem);
    best.algorithm.is_default = true;
    return best.algorithm;
}

}  // namespace

Algorithm settle_algorithm(const Registry& registry, const AlgorithmSpec& spec, const Problem& problem,
                           bool needs_bundle) {
    try {
        return spec.searcher != nullptr ? assess(registry, spec, problem, needs_bundle).algorithm
                                        : best_algorithm(registry, problem, needs_bundle);
    } catch (...) {
        return {.spec = spec, .refusal = "a plugin threw an exception", .fault = std::current_exception()};
    }
}

Fit searcher_fit(const Algorithm& algorithm, const Problem& problem, std::vector<std::string>* notes) {
    return ask<Searcher>(*algorithm.spec.searcher,
                         Question(problem, algorithm.searcher_options, algorithm.heuristic_promises, notes));
}

Fit heuristic_fit(const Component& heuristic, const Options& options, const Problem& problem,
                  std::vector<std::string>* notes) {
    Fit fit = ask<HeuristicFactory>(heuristic, Question(problem, options, Promise::none, notes));
    fit.promises =
        fit.promises | promise_if(includes(fit.promises, Promise::consistent), Promise::admissible);
    return fit;
}

}  // namespace foray::host
