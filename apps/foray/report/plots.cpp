#include "report/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

using namespace experiments;

Axis measure_axis(const Statistics& statistics, const Measure& measure) {
    Range range;
    for (const AlgorithmStatistics& algorithm : statistics.algorithms) {
        for (const Outcome& outcome : algorithm.outcomes) {
            if (outcome.is_solved()) range.include(outcome.*measure.figure);
        }
    }
    range.greatest =
        1.2 * std::max(range.greatest, measure.least());  // keeps the far edge free for what is not solved
    return Axis::logarithmic(std::string(measure.title), range, measure.least(), measure.is_time());
}

}  // namespace

std::string cactus_plot(const Statistics& statistics, const Measure& measure) {
    Chart chart(fmt::format("Cactus plot: {} for each problem, easiest first", measure.title),
                Axis::linear("problems solved", static_cast<double>(statistics.problem_count)),
                measure_axis(statistics, measure), Chart::wide);
    for (const AlgorithmStatistics& algorithm : statistics.algorithms) {
        Chart::Points points;
        for (const Outcome& outcome : algorithm.outcomes) {
            if (outcome.is_solved()) points.emplace_back(0, outcome.*measure.figure);
        }
        std::sort(points.begin(), points.end());
        for (std::size_t rank = 0; rank < points.size(); ++rank)
            points[rank].first = static_cast<double>(rank + 1);
        chart.add_line(algorithm.name, points);
    }
    return chart.svg();
}

std::string growth_plot(const Statistics& statistics) {
    constexpr std::size_t crowded = 20'000;
    Range costs;
    std::vector<Chart::Points> series;
    for (const AlgorithmStatistics& algorithm : statistics.algorithms) {
        Chart::Points& points = series.emplace_back();
        for (const Outcome& outcome : algorithm.outcomes) {
            if (!outcome.is_solved()) continue;
            points.emplace_back(outcome.best_cost, outcome.generated);
            costs.include(outcome.best_cost);
        }
    }
    Chart chart("Nodes against solution cost", Axis::linear("best known cost", costs.greatest),
                measure_axis(statistics, measures[1]), Chart::wide);
    for (std::size_t index = 0; index < series.size(); ++index)
        chart.add_dots(statistics.algorithms[index].name, series[index],
                       statistics.run_count > crowded ? 5 : 1);
    return chart.svg();
}

ScatterPlots::ScatterPlots(const Statistics& statistics, const Measure& measure)
    : measure_(measure), axis_(measure_axis(statistics, measure)) {}

int ScatterPlots::pixel(const Outcome& outcome) const {
    if (!outcome.is_solved()) return Chart::height;
    return std::min<int>(Chart::height - 1,
                         std::lround(axis_.share(outcome.*measure_.figure) * Chart::height));
}

std::string ScatterPlots::svg(const AlgorithmStatistics& across, const AlgorithmStatistics& up) const {
    const auto value = [&](const Outcome& outcome) {
        return outcome.is_solved() ? outcome.*measure_.figure : HUGE_VAL;
    };
    Chart::Points points;
    auto other = up.outcomes.begin();
    for (const Outcome& outcome : across.outcomes) {
        while (other != up.outcomes.end() && other->problem < outcome.problem) ++other;
        if (other != up.outcomes.end() && other->problem == outcome.problem)
            points.emplace_back(value(outcome), value(*other));
    }
    Chart chart(fmt::format("Scatter plot: {} (far edge: not solved)", measure_.title),
                axis_.titled(across.name), axis_.titled(up.name), Chart::height);
    chart.add_diagonal();
    chart.add_dots("", points, 1);
    return chart.svg();
}

}  // namespace foray::app
