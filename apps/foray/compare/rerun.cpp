#include "compare/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

class Rerunning final : public host::Work<web::Recording> {
public:
    Rerunning(const experiments::Experiment& experiment, const web::Picture& picture,
              const std::vector<host::Record>& records)
        : experiment_(experiment), picture_(picture), limits_(experiment.pool.limits) {
        for (const host::Record& record : records) {
            const bool is_fault =
                record.status == host::Status::failed || record.status == host::Status::unsupported;
            if (!is_fault && (record.expanded > 0 || record.cost)) tasks_.push_back(reruns_.size());
            reruns_.push_back({{record}});
        }
        room_ = web::EventLog::max_events / std::max<std::size_t>(tasks_.size(), 1);
        // Recording takes time and memory of its own.
        if (limits_.seconds) limits_.seconds = 2 * *limits_.seconds + 5;
        limits_.memory_bytes += std::size_t{512} << 20U;
    }

    std::vector<Rerun> run() && {
        host::WorkerPool(*this, tasks_,
                         {experiment_.pool.jobs, limits_, false, host::ChildProcess::Streams::silenced})
            .run();
        return std::move(reruns_);
    }

private:
    static bool was_stopped(const host::Record& record) {
        using enum host::Status;
        return record.status == time_limit || record.status == memory_limit || record.status == node_limit;
    }

    web::Recording perform(std::size_t task) override {
        const host::Record& record = reruns_[task].recording.record;
        const auto algorithm =
            std::ranges::find(experiment_.algorithms, record.algorithm, &experiments::NamedAlgorithm::name);
        host::RunSettings settings{.limits = limits_, .seed = experiment_.seed + record.repeat};
        // A run that a limit stopped, with a plan or without, is stopped at the same node.
        if (was_stopped(record) || (record.cost && !record.message.empty()))
            settings.limits.generated = record.generated;
        // Without a plan to wait for, it need only fill its room.
        if (was_stopped(record) && record.expanded > 2 * room_)
            settings.limits.generated = (record.generated / record.expanded + 1) * 2 * room_;
        return web::record_run(
            experiment_.registry, picture_,
            host::settle_algorithm(experiment_.registry, algorithm->spec, picture_.problem()), settings,
            room_);
    }

    void answered(std::size_t task, web::Recording recording) override {
        Rerun& rerun = reruns_[task];
        const host::Record second = std::exchange(recording.record, rerun.recording.record);
        rerun.recording = std::move(recording);
        host::Record& first = rerun.recording.record;
        rerun.is_cut_short = rerun.recording.steps < std::min(first.expanded, second.expanded);
        if (second.cost == first.cost && first.cost) first.count = second.count;
        const bool has_same_counts = second.expanded == first.expanded && second.generated == first.generated;
        if (second.cost == first.cost && (has_same_counts || (was_stopped(first) && was_stopped(second))))
            return;
        rerun.remark = fmt::format(
            "made again to be recorded, the run went differently ({}, {} expanded, cost {}); the picture is "
            "of "
            "that run, and the final counts are the table's",
            host::status_name(second.status), grouped(second.expanded),
            second.cost ? cost_text(*second.cost) : "none");
    }

    void lost(std::size_t task, const host::ChildProcess& worker) override {
        reruns_[task].remark =
            "made again to be recorded, it " + worker.ending()->how + "; only the table's counts are shown";
    }

    const experiments::Experiment& experiment_;
    const web::Picture& picture_;
    host::Limits limits_;
    std::vector<Rerun> reruns_;
    std::deque<std::size_t> tasks_;
    std::size_t room_ = 0;
};

}  // namespace

std::vector<Rerun> rerun(const experiments::Experiment& experiment, const web::Picture& picture,
                         const std::vector<host::Record>& records) {
    return Rerunning(experiment, picture, records).run();
}

}  // namespace foray::app
