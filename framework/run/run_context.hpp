#pragma once

#include "run/budget.hpp"
#include "run/run_cache.hpp"
#include "run/run_settings.hpp"
#include "run/workspace.hpp"

#include <foray/preprocessing.hpp>

#include <functional>

namespace foray::host {

/// What all parts of one run share.
struct RunResources {
    const RunSettings& settings;
    Budget& budget;
    Workspace& workspace;
    Workspace::Preprocessing& preprocessing;
    std::string_view library = {};  ///< Whose preprocessing this is; empty for the problem's own.

    RunResources for_library(std::string_view path) const {
        return {settings, budget, workspace, preprocessing, path};
    }
    /// As `Preprocessor::find_or_prepare`.
    const void* find_or_prepare(const detail::Preprocessor::Request& request) const;
};

/// Resources for plugin code, or the toolkit, outside any run.
struct OwnResources {
    explicit OwnResources(RunSettings chosen = {}) : settings(std::move(chosen)) {}

    RunSettings settings;
    Budget budget{settings};
    Workspace workspace;
    Workspace::Preprocessing preprocessing;
    RunResources all{settings, budget, workspace, preprocessing};
};

/// Implements Context, or an interface derived from it, on a run's resources.
template <class Base>
class RunContext : public Base, public detail::Preprocessor {
public:
    template <class... BaseArguments>
    RunContext(const RunResources& resources, const Problem& problem, const Options& options,
               Promise heuristic_promises, const BaseArguments&... base_arguments)
        : Base(base_arguments...),
          resources_(resources),
          posed_(problem),
          options_(options),
          heuristic_promises_(heuristic_promises) {}

    const void* capability(std::string_view wanted) const override {
        return wanted == detail::DiskCache::id ? offer<detail::DiskCache>(&cache_, wanted)
                                               : offer<detail::Preprocessor>(this, wanted);
    }
    const void* find_or_prepare(const Request& request) const final {
        return resources_.find_or_prepare(request);
    }

    const Problem& problem() const override { return posed_; }
    const Options& options() const override { return options_; }
    Promise heuristic_promises() const override { return heuristic_promises_; }

    void poll() override { resources_.budget.check(); }
    std::pmr::memory_resource* memory() override { return &resources_.budget; }
    std::size_t memory_left() const override { return resources_.budget.memory_left(); }
    void expect_memory(std::size_t bytes) override { resources_.budget.expect_memory(bytes); }
    std::uint64_t seed() const override { return resources_.settings.seed; }

protected:
    RunResources resources_;

private:
    void* find_or_build(std::string_view key, const std::function<std::shared_ptr<void>()>& build) override {
        const std::string name = std::string(resources_.library).append(1, '\0').append(key);
        auto found = resources_.preprocessing.find(name);
        if (found == resources_.preprocessing.end()) {
            const Budget::Booking booking(resources_.budget, Budget::Account::setup);
            found = resources_.preprocessing.emplace(name, build()).first;
        }
        return found->second.get();
    }

    RunCache cache_{resources_.settings, resources_.budget};
    const Problem& posed_;
    const Options& options_;
    Promise heuristic_promises_;
};

}  // namespace foray::host
