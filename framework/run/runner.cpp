#include "run/runner.hpp"

#include "run/move_limit.hpp"

#include <foray/detail/buckets.hpp>

namespace foray::host {
namespace {

/// One run: the search, and the verdict on its findings.
class Run {
public:
    Run(const Registry& registry, const RunResources& resources, const Problem& problem)
        : registry_(registry), resources_(resources), budget_(resources.budget), problem_(problem) {}

    Result execute(const Algorithm& algorithm) && {
        try {
            search(algorithm);
        } catch (const Stop&) {
            result_.stopped_by = budget_.stopped();
        } catch (const std::bad_alloc&) {
            result_.stopped_by = Status::memory_limit;
        } catch (const InputError& error) {
            fault_ = {Status::unsupported, error.what()};
        } catch (const std::exception& error) {
            fault_ = {Status::failed, error.what()};
        } catch (...) {
            fault_ = {Status::failed, "a plugin threw an exception of an unknown type"};
        }
        if (!result_.stopped_by) result_.stopped_by = budget_.stopped();
        write_record(pass() != nullptr ? pass()->algorithm() : algorithm);
        return std::move(result_);
    }

private:
    struct Verdict {
        Status status;
        std::string message;
    };

    void search(const Algorithm& algorithm) {
        if (algorithm.fault) std::rethrow_exception(algorithm.fault);
        if (!algorithm.refusal.empty()) throw InputError(algorithm.refusal);
        if (problem_.start().empty() || problem_.cost_unit() < 1)
            throw PluginError("the problem has an empty start state or no cost unit");
        if (const auto& max_moves = resources_.settings.limits.moves) {
            limited_.emplace(registry_, resources_, algorithm, problem_, *max_moves).run();
        } else {
            unlimited_.emplace(resources_, algorithm, problem_, problem_).run();
        }
        name_the_obstacle();
    }

    /// Null if the search never began.
    CheckedSearch* pass() { return limited_ ? &limited_->last_pass() : unlimited_ ? &*unlimited_ : nullptr; }

    /// After an exhaustive search, asks the problem for a better message. The verdict stands without one.
    void name_the_obstacle() {
        if (pass()->findings().plan || !pass()->findings().proof_of_no_plan.empty() || budget_.stopped())
            return;
        if (without_plan().status != Status::unsolvable) return;
        is_exhausted_ = true;
        pass()->prove_unsolvable(evident_obstacle(problem_));
        if (pass()->findings().proof_of_no_plan.empty()) pass()->is_proved_unsolvable();
    }

    Verdict without_plan() {
        const Findings& findings = pass()->findings();
        if (!findings.proof_of_no_plan.empty()) return {Status::unsolvable, findings.proof_of_no_plan};
        if (findings.gave_up)
            return {Status::incomplete,
                    findings.gave_up->empty() ? "the searcher gave up" : *findings.gave_up};
        if (!findings.exclusion.empty()) return {Status::incomplete, findings.exclusion};
        if (!includes(pass()->algorithm().searcher_promises, Promise::complete)) {
            return {Status::incomplete, "the searcher found no plan, but it is not complete"};
        }
        if (pass()->met_dead_end() &&
            !includes(pass()->algorithm().heuristic_promises, Promise::admissible)) {
            return {Status::incomplete, "a heuristic that is not admissible ruled out the remaining states"};
        }
        return {Status::unsolvable,
                pass()->met_dead_end()
                    ? "no plan exists: every state was tried, or ruled out by the heuristic"
                    : "no plan exists: every reachable state was tried"};
    }

    Verdict verdict() {
        if (fault_) return *fault_;
        if (pass() == nullptr)
            return {*result_.stopped_by, why_stopped(*result_.stopped_by, resources_.settings.limits)};
        const Findings& findings = pass()->findings();
        if (!findings.broken_contract.empty()) return {Status::failed, findings.broken_contract};
        if (is_exhausted_) result_.stopped_by.reset();
        const std::string stop =
            result_.stopped_by ? why_stopped(*result_.stopped_by, resources_.settings.limits) : "";
        if (!findings.plan) return result_.stopped_by ? Verdict{*result_.stopped_by, stop} : without_plan();
        if (findings.lower_bound > findings.replayed.cost)
            return {Status::failed, "the searcher's lower bound exceeds its plan's cost"};
        if (resources_.settings.wants_bundle && !findings.bundle) {
            return result_.stopped_by ? Verdict{*result_.stopped_by, stop}
                                      : Verdict{Status::failed, "the searcher handed over no bundle"};
        }
        if (findings.bundle && findings.bundle_cost != findings.replayed.cost)
            return {Status::failed, "invalid bundle: its paths do not cost what the plan does"};
        return {Status::solved, stop.empty() ? findings.gave_up.value_or("") : stop};
    }

    void write_record(const Algorithm& algorithm) {
        Record& record = result_.record;
        if (resources_.settings.wants_whole_record)
            record.algorithm = canonical_name(registry_, algorithm.spec);
        result_.notes = algorithm.notes;
        auto [status, message] = verdict();
        record.status = status;
        record.message =
            status == Status::failed && message.empty() ? "a plugin threw an exception" : std::move(message);
        record.search_bytes = budget_.peak_bytes();
        record.seconds = budget_.cpu_seconds(Budget::Account::search);
        record.setup_seconds = budget_.cpu_seconds(Budget::Account::setup);
        record.setup_source = budget_.setup.source;
        if (pass() == nullptr) return;

        Findings& findings = pass()->findings();
        if (status == Status::solved) write_solution(findings);
        if (findings.lower_bound && status != Status::failed)
            record.lower_bound = record.optimal ? *record.cost : in_units(problem_, *findings.lower_bound);
        if (resources_.settings.wants_bundle &&
            (status == Status::unsolvable || status == Status::incomplete))
            record.count = "0";
        pass()->write_counts(record);
        if (std::string note = pass()->idle_order(); !note.empty()) result_.notes.push_back(std::move(note));
    }

    void write_solution(Findings& findings) {
        Record& record = result_.record;
        const bool ran_to_the_end = !result_.stopped_by && !findings.gave_up && !findings.refused_a_plan;
        record.optimal = (ran_to_the_end && pass()->algorithm().is_optimal()) ||
                         (!result_.stopped_by && findings.lower_bound == findings.replayed.cost);
        record.cost = in_units(problem_, findings.replayed.cost);
        record.moves = findings.replayed.moves;
        record.depth = findings.plan->size() - 1;
        record.count = findings.count;
        result_.plan = std::move(findings.plan);
        result_.bundle = std::move(findings.bundle);
    }

    const Registry& registry_;
    const RunResources& resources_;
    Budget& budget_;
    const Problem& problem_;
    std::optional<CheckedSearch> unlimited_;
    std::optional<MoveLimit> limited_;
    std::optional<Verdict> fault_;

    bool is_exhausted_ = false;
    Result result_;
};

}  // namespace

Result Runner::run_settled(const Problem& problem, const Algorithm& algorithm, const RunSettings& settings) {
    Budget budget(settings);
    Workspace::Preprocessing unshared;
    const std::shared_ptr<const void> space = problem.space();
    const RunResources resources{settings, budget, workspace_,
                                 space ? workspace_.preprocessing_of(space) : unshared};
    return Run(registry_, resources, problem).execute(algorithm);
}

void label_record(Record& record, const Input& input, std::size_t index, const Limits& limits) {
    record.instance = input.instance(index);
    if (!limits.moves) record.stated_cost = input.problems->stated_cost(index);
    if (const auto* buckets = input.problems->as<detail::Buckets>()) record.bucket = buckets->bucket(index);
}

}  // namespace foray::host
