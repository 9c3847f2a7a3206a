#pragma once

#include "run/budget.hpp"

#include <foray/disk_cache.hpp>

namespace foray::host {

/// The disk cache as one run uses it. Trouble with the disk or a file only ever leads to building.
class RunCache final : public detail::DiskCache {
public:
    RunCache(const RunSettings& settings, Budget& budget) : settings_(settings), budget_(budget) {}

    void load_or_build(const Problem& problem, std::string_view key, const Recipe& recipe) const override;
    void report(std::string_view stage, double share_done) const override;

private:
    void begin_stage(std::string_view stage) const;
    void build(const Recipe& recipe) const;

    const RunSettings& settings_;
    Budget& budget_;
};

}  // namespace foray::host
