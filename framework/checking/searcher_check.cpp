#include "checking/checks.hpp"
#include "checking/probe_heuristic.hpp"
#include "registry/option_check.hpp"
#include "run/replay.hpp"
#include "run/runner.hpp"
#include "text/words.hpp"

#include <foray/searcher.hpp>

#include <fmt/format.h>

namespace foray::checking {
namespace {

using host::Status;

constexpr std::string_view valid_plans = "valid plans";
constexpr std::string_view optimal = "optimal";
constexpr std::string_view complete = "complete";
constexpr std::string_view counts_plans = "counts all cheapest plans";
constexpr std::string_view same_result_twice = "same result twice";

/// With so few states, even a search that remembers only its path needs far less than the node limit.
constexpr NodeId trivial_states = 5;

bool same_result(const host::Result& left, const host::Result& right) {
    const auto counts = [](const host::Record& record) {
        return std::tie(record.status, record.cost, record.depth, record.generated, record.expanded);
    };
    if (counts(left.record) != counts(right.record)) return false;
    for (std::size_t step = 0; left.plan && step < left.plan->size(); ++step) {
        if (!same_state((*left.plan)[step], (*right.plan)[step])) return false;
    }
    return true;
}

/// One algorithm on one problem whose optimum is known.
class SearcherExamination {
public:
    SearcherExamination(Trial& trial, const host::Algorithm& algorithm, std::string circumstance)
        : trial_(trial),
          problem_(trial.problem()),
          graph_(trial.graph()),
          algorithm_(algorithm),
          circumstance_(std::move(circumstance)),
          runner_(trial.registry()) {}

    void run() {
        const std::uint64_t generous = 5 * trial_.most_states();
        const host::Result result = search(generous);
        const host::Record& record = result.record;
        if (record.status == Status::unsupported) return;
        if (record.status == Status::failed) {
            const bool is_about_plan = record.message.starts_with("invalid plan");
            return fail(is_about_plan ? valid_plans : runs_cleanly, true, record.message);
        }
        if (result.plan) trial_.tested(valid_plans);
        check_cost(result);
        check_completeness(record);
        if (result.stopped_by) return;

        trial_.tested(same_result_twice);
        if (!same_result(result, search(generous)))
            fail(same_result_twice, true, "two runs with one seed differ in their plan or their counts");
        if (record.generated > 2) check_node_limit(record.generated / 2);
        if (includes(algorithm_.searcher_promises, Promise::bundles)) check_count(generous);
    }

private:
    host::Result search(std::uint64_t node_limit, bool wants_bundle = false) {
        return runner_.run_settled(
            problem_, algorithm_,
            {.limits = {.generated = node_limit}, .wants_bundle = wants_bundle, .uses_disk_cache = false});
    }
    void fail(std::string_view property, bool is_promised, const std::string& fault) {
        trial_.failed(property, is_promised, circumstance_ + fault, circumstance_.empty() ? 0 : 1);
    }
    std::string optimum() const { return shown_cost(problem_, graph_.to_goal(0)); }

    void check_cost(const host::Result& result) {
        const host::Record& record = result.record;
        const Amount least = host::in_units(problem_, graph_.to_goal(0));
        if (record.lower_bound > least && !record.optimal) {
            fail(optimal, true,
                 fmt::format("it gives the lower bound {}, but a plan costs {}",
                             cost_text(*record.lower_bound), optimum()));
        }
        if (!result.plan || (result.stopped_by && !record.optimal)) return;
        trial_.tested(optimal, record.optimal);
        if (record.cost > least) {
            fail(optimal, record.optimal,
                 fmt::format("its plan costs {}, but the cheapest costs {}", cost_text(*record.cost),
                             optimum()));
        }
    }

    void check_completeness(const host::Record& record) {
        if (graph_.to_goal(0) == infinite_cost) return;
        const bool claims_no_plan = record.status == Status::unsolvable;
        const bool is_promised = claims_no_plan || includes(algorithm_.searcher_promises, Promise::complete);
        if (record.status == Status::solved) {
            trial_.tested(complete, is_promised);
        } else if (claims_no_plan || record.status == Status::incomplete) {
            // A complete searcher may give up, as long as it says so.
            fail(complete, claims_no_plan,
                 fmt::format("it ends with \"{}\", but a plan costs {}", record.message, optimum()));
        } else if (graph_.size() <= trivial_states) {
            fail(complete, is_promised,
                 fmt::format("it goes round in circles: {} nodes and no plan, on a problem of {}",
                             grouped(record.generated), counted(graph_.size(), "state")));
        }
    }

    void check_node_limit(std::uint64_t limit) {
        const host::Result result = search(limit);
        trial_.tested(obeys_limits);
        if (result.record.status != Status::failed && result.record.generated <= limit) return;
        fail(obeys_limits, true,
             fmt::format("with --node-limit {} it fails: {}", limit, result.record.message));
    }

    void check_count(std::uint64_t node_limit) {
        const std::optional<std::uint64_t> expected = graph_.cheapest_plan_count();
        if (!expected) return;
        const host::Record record = search(node_limit, true).record;
        if (record.status == Status::failed)
            return fail(counts_plans, true, "with --count: " + record.message);
        if (!record.count) return;
        trial_.tested(counts_plans);
        if (record.count != std::to_string(*expected))
            fail(counts_plans, true,
                 fmt::format("--count gives {}, but there are {}", *record.count, *expected));
    }

    Trial& trial_;
    const Problem& problem_;
    const StateGraph& graph_;
    const host::Algorithm& algorithm_;
    std::string circumstance_;
    host::Runner runner_;
};

/// One of the shipped heuristics that are admissible here, or null.
const host::Component* trusted_heuristic(Trial& trial) {
    std::vector<const host::Component*> trusted = trial.registry().of_kind(HeuristicFactory::kind);
    std::erase_if(trusted, [&](const host::Component* heuristic) {
        if (!heuristic->is_shipped) return true;
        const Options defaults = host::with_defaults(heuristic->description.options, {});
        const Fit fit = host::heuristic_fit(*heuristic, defaults, trial.problem());
        return !fit.refusal.empty() || !includes(fit.promises, Promise::admissible);
    });
    return trusted.empty() ? nullptr : trusted[trial.variant() / 2 % trusted.size()];
}

void check_searcher(Trial& trial) {
    const host::Registry& registry = trial.registry();
    const bool is_informed = trial.subject().as<Searcher>().takes_heuristic();
    host::AlgorithmSpec spec{&trial.subject(), is_informed ? trusted_heuristic(trial) : nullptr,
                             trial.varied_options()};
    trial.use_algorithm(host::canonical_name(registry, spec));
    const host::Algorithm algorithm = host::settle_algorithm(registry, spec, trial.problem());
    if (algorithm.fault) std::rethrow_exception(algorithm.fault);
    if (!algorithm.refusal.empty()) return;
    if (algorithm.is_optimal()) trial.promised(optimal);
    if (includes(algorithm.searcher_promises, Promise::complete)) trial.promised(complete);
    if (includes(algorithm.searcher_promises, Promise::bundles)) trial.promised(counts_plans);
    if (!trial.graph().is_exact(0)) return;
    SearcherExamination(trial, algorithm, "").run();
    if (!is_informed) return;

    // No command line can name the probe, so the command only poses the problem.
    trial.use_algorithm("");
    const host::Component probe = ProbeHeuristic::component(trial.problem(), &trial.graph());
    spec.heuristic = &probe;
    const host::Algorithm probed = host::settle_algorithm(registry, spec, trial.problem());
    const std::string circumstance = fmt::format(
        "as {}, where the checker's probe is admissible but not consistent (exact after the first "
        "action of a cheapest plan, else 0), ",
        host::canonical_name(registry, spec));
    SearcherExamination(trial, probed, circumstance).run();
}

}  // namespace

Check searcher_check() {
    return {{valid_plans, optimal, complete, counts_plans, obeys_limits, same_result_twice}, check_searcher};
}

}  // namespace foray::checking
