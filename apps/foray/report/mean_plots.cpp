#include "report/mean_plots.hpp"

#include "report/chart.hpp"
#include "report/summary_table.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace foray::app {
namespace {

using namespace experiments;

Axis mean_axis(const Range& range, const Measure& measure, Mean mean) {
    return Axis::logarithmic(fmt::format("{}, {} mean", measure.title, mean_name(mean)), range,
                             measure.least(), measure.is_time());
}

Axis group_axis(const Grouping& grouping) {
    std::vector<std::string> names;
    Range values;
    for (const Group& group : grouping.groups) {
        names.push_back(group.name);
        values.include(group.value.value_or(0));
    }
    if (grouping.property == "file") return Axis::named("", names);
    return Axis::linear(grouping.property == "cost" ? "best known cost" : grouping.property, values.greatest);
}

struct Member {
    const AlgorithmStatistics* algorithm;
    std::string value;
};

/// The algorithms that differ only in one option, under their name with `*` for its value.
std::map<std::string, std::vector<Member>> families_of(
    const std::vector<const AlgorithmStatistics*>& algorithms) {
    std::map<std::string, std::vector<Member>> families;
    for (const AlgorithmStatistics* algorithm : algorithms) {
        const std::string& name = algorithm->name;
        for (std::size_t equals = name.find('='); equals != std::string::npos;
             equals = name.find('=', equals + 1)) {
            const std::size_t length = std::min(name.find(',', equals), name.size()) - equals - 1;
            families[std::string(name).replace(equals + 1, length, "*")].push_back(
                {algorithm, name.substr(equals + 1, length)});
        }
    }
    std::erase_if(families, [](const auto& family) { return family.second.size() < 2; });
    return families;
}

}  // namespace

std::string group_plot(const Grouping& grouping, const Measure& measure) {
    const Statistics& first = grouping.groups.front().statistics;
    const bool is_by_name = grouping.property == "file";
    std::vector<Chart::Points> series(first.algorithms.size());
    Range range;
    for (std::size_t place = 0; place < grouping.groups.size(); ++place) {
        const Group& group = grouping.groups[place];
        for (std::size_t index = 0; index < series.size(); ++index) {
            const std::optional<double> mean = group.statistics.algorithms[index].means.*measure.mean;
            if (!mean || (!is_by_name && !group.value)) continue;
            series[index].emplace_back(group.value.value_or(static_cast<double>(place)), *mean);
            range.include(*mean);
        }
    }
    Chart chart(fmt::format("By {}: {}", grouping.property, measure.title), group_axis(grouping),
                mean_axis(range, measure, first.mean), Chart::wide);
    for (std::size_t index = 0; index < series.size(); ++index) {
        const std::string& name = first.algorithms[index].name;
        is_by_name ? chart.add_dots(name, series[index], 1) : chart.add_line(name, series[index]);
    }
    return chart.svg();
}

std::optional<std::string> trade_off_plot(const Statistics& statistics) {
    std::vector<const AlgorithmStatistics*> shown;
    Range ratios;
    Range times;
    for (const AlgorithmStatistics& algorithm : statistics.algorithms) {
        if (!std::isfinite(algorithm.means.cost_ratio.value_or(HUGE_VAL))) continue;
        shown.push_back(&algorithm);
        ratios.include(*algorithm.means.cost_ratio);
        times.include(*algorithm.means.seconds);
    }
    const auto families = families_of(shown);
    if (families.empty()) return std::nullopt;

    Chart chart("Time against cost ratio", Axis::ratio("cost over the best known", ratios.greatest),
                mean_axis(times, measures[0], statistics.mean), Chart::wide);
    const auto point_of = [](const AlgorithmStatistics* algorithm) {
        return std::pair(*algorithm->means.cost_ratio, *algorithm->means.seconds);
    };
    std::set<const AlgorithmStatistics*> in_families;
    for (const auto& [name, members] : families) {
        Chart::Points points;
        std::vector<std::string> values;
        for (const auto& [algorithm, value] : members) {
            points.push_back(point_of(algorithm));
            values.push_back(value);
            in_families.insert(algorithm);
        }
        chart.add_labelled_line(name, points, values);
    }
    for (const AlgorithmStatistics* algorithm : shown) {
        if (!in_families.contains(algorithm)) chart.add_dots(algorithm->name, {point_of(algorithm)}, 1);
    }
    return chart.svg();
}

}  // namespace foray::app
