#include "experiments/running.hpp"

#include "isolation/warm_up.hpp"
#include "isolation/whole_process.hpp"
#include "run/runner.hpp"
#include "run/setup_text.hpp"

#include <foray/detail/buckets.hpp>

#include <sys/resource.h>

#include <csignal>

namespace foray::experiments {
namespace {

std::uint64_t peak_resident_bytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

struct Answer {
    host::Record record;
    std::optional<host::Status> stopped_by;
    std::string notes;  ///< A line each.

    auto fields() { return std::tie(record, stopped_by, notes); }
};

class Running final : public host::Work<Answer> {
public:
    Running(const Experiment& experiment, Ledger& ledger, ProvenanceSource* provenances, ResultFile* file,
            const RunningHooks& hooks)
        : experiment_(experiment),
          ledger_(ledger),
          provenances_(provenances),
          file_(file),
          hooks_(hooks),
          runner_(experiment.registry) {}

    void run() {
        std::deque<std::size_t> missing = ledger_.missing();
        wanted_count_ = missing.size();
        host::WorkerPool(*this, std::move(missing), experiment_.pool).run();
    }

private:
    bool is_fresh() const { return !experiment_.pool.reuses_workers; }

    void prepare_worker() override {
        if (is_fresh()) return;
        host::warm_up_process();
        hooks_.rehearse();
    }

    Answer perform(std::size_t task) override {
        const PlannedRun& run = experiment_.runs[task];
        const host::Input& input = experiment_.inputs[run.input].input;
        host::WholeProcess overseer;
        std::string told;
        const auto tell_of_setup = [&](const host::Progress& progress) {
            if (const std::string news = host::setup_text(progress); news != std::exchange(told, news))
                tell(news);
        };
        const host::RunSettings settings{.limits = experiment_.pool.limits,
                                         .seed = experiment_.seed + run.repeat,
                                         .prefaults_nodes = !is_fresh(),
                                         .overseer = &overseer,
                                         .on_progress = tell_of_setup};
        host::Result result;
        try {
            result = runner_.run(*input.problems->problem(run.problem),
                                 experiment_.algorithms[run.algorithm].spec, settings);
            host::label_record(result.record, input, run.problem, settings.limits);
        } catch (const std::exception& error) {
            result = {};
            result.record.message = std::string("the world failed to pose the problem: ") + error.what();
        }
        if (is_fresh()) result.record.peak_resident_bytes = peak_resident_bytes();
        return {std::move(result.record), result.stopped_by, joined(result.notes, "\n")};
    }

    bool spoils_worker(const Answer& answer) const override {
        return answer.record.status == host::Status::failed ||
               answer.stopped_by == host::Status::memory_limit;
    }

    bool is_wanted(std::size_t task) override {
        const bool is_wanted = ledger_.is_wanted(task);
        if (!is_wanted) --wanted_count_;
        return is_wanted;
    }

    void answered(std::size_t task, Answer answer) override {
        for (const std::string_view note : split(answer.notes, "\n")) {
            const auto [told, is_new] = notes_.insert(answer.record.algorithm + ": " + printable(note));
            if (is_new) hooks_.warn(*told);
        }
        enter(task, std::move(answer.record), answer.stopped_by == host::Status::interrupted);
    }

    void lost(std::size_t task, const host::ChildProcess& worker) override {
        host::Record record = worker.lost_record();
        const PlannedRun& run = experiment_.runs[task];
        if (const auto* buckets = experiment_.inputs[run.input].input.problems->as<detail::Buckets>())
            record.bucket = buckets->bucket(run.problem);
        if (is_fresh()) record.peak_resident_bytes = worker.ending()->peak_resident_bytes;
        enter(task, std::move(record), worker.ending()->cause == host::Ending::Cause::interrupted);
    }

    void enter(std::size_t task, host::Record record, bool is_interrupted) {
        const PlannedRun& run = experiment_.runs[task];
        record.instance = experiment_.instance(run);
        record.algorithm = experiment_.algorithms[run.algorithm].name;
        record.repeat = run.repeat;
        StoredRecord stored{std::move(record), experiment_.inputs[run.input].hash,
                            provenances_ != nullptr ? provenances_->of(run) : nullptr};
        if (is_interrupted && !host::is_interrupted()) std::raise(SIGINT);  // it reached only the worker
        if (file_ != nullptr && !is_interrupted) file_->append(result_line(stored));
        ledger_.add(task, std::move(stored));
        ++done_count_;
    }

    void idle(const std::set<std::string>& news) override {
        hooks_.on_progress(done_count_, wanted_count_, joined(news, "; "));
    }

    const Experiment& experiment_;
    Ledger& ledger_;
    ProvenanceSource* provenances_;
    ResultFile* file_;
    const RunningHooks& hooks_;
    host::Runner runner_;
    std::set<std::string> notes_;

    std::size_t wanted_count_ = 0;
    std::size_t done_count_ = 0;
};

}  // namespace

void run_missing(const Experiment& experiment, Ledger& ledger, ProvenanceSource* provenances,
                 ResultFile* file, const RunningHooks& hooks) {
    Running(experiment, ledger, provenances, file, hooks).run();
    ledger.close();
}

}  // namespace foray::experiments
