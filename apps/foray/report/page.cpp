#include "report/page.hpp"

#include "common/escaping.hpp"
#include "experiments/conditions.hpp"
#include "page_template.hpp"
#include "report/group_tables.hpp"
#include "report/html_table.hpp"
#include "report/mean_plots.hpp"
#include "report/plots.hpp"
#include "report/run_table.hpp"
#include "report/summary_table.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

using namespace experiments;

// What a browser lays out at once.
constexpr std::size_t most_rows = 2000;
constexpr std::size_t most_scatter_values = 100'000;
constexpr std::size_t most_notes = 100;

std::string paragraph(const std::string& text) {
    return "<p>" + markup_text(text) + "</p>\n";
}

std::string notes_box(std::string_view kind, const std::string& heading,
                      const std::vector<std::string>& notes) {
    if (notes.empty()) return "";
    std::string html = fmt::format(R"(<div class="{}" role="alert"><p><b>{}</b></p><ul>)", kind, heading);
    for (const std::string& note : first_few(notes, most_notes))
        html += "<li>" + markup_text(note) + "</li>\n";
    return html + "</ul></div>\n";
}

std::string menu(std::string_view label, std::string_view id, const std::vector<std::string>& choices,
                 std::size_t chosen) {
    std::string html = fmt::format(R"(<label>{} <select id="{}">)", label, id);
    for (std::size_t index = 0; index < choices.size(); ++index)
        html += fmt::format("<option{}>{}</option>", index == chosen ? " selected" : "",
                            markup_text(choices[index]));
    return html + "</select></label>\n";
}

std::string figure(std::string_view name, const std::string& svg, const std::string& attributes = "") {
    return fmt::format(
        R"(<figure{}>{}<figcaption><a href="#" download="{}.svg">Save as SVG</a></figcaption></figure>)",
        attributes, svg, name);
}

std::string shown_for(const Measure& measure) {
    return fmt::format(R"( data-measure="{}"{})", measure.name,
                       measure.name == measures[0].name ? "" : " hidden");
}

/// For each algorithm, the pixel of every `stride`-th problem.
std::string scatter_data(const Statistics& statistics, const ScatterPlots& plots, std::size_t problem_count,
                         std::size_t stride) {
    std::vector<std::vector<std::optional<int>>> pixels;
    for (const AlgorithmStatistics& algorithm : statistics.algorithms) {
        auto& own = pixels.emplace_back((problem_count + stride - 1) / stride);
        for (const Outcome& outcome : algorithm.outcomes) {
            if (outcome.problem % stride == 0) own[outcome.problem / stride] = plots.pixel(outcome);
        }
    }
    return host::to_json(pixels);
}

std::string plots_section(const ResultSet& results, const Statistics& statistics) {
    std::vector<std::string> measure_names;
    std::string cacti;
    std::string scatters;
    const std::size_t stride = 1 + results.problems.size() * results.algorithms.size() / most_scatter_values;
    for (const Measure& measure : measures) {
        measure_names.emplace_back(measure.name);
        cacti += figure("cactus", cactus_plot(statistics, measure), shown_for(measure));
        const ScatterPlots plots(statistics, measure);
        scatters += figure("scatter", plots.svg({}, {}),
                           shown_for(measure) +
                               fmt::format(R"( data-height="{}" data-pixels="{}")", Chart::height,
                                           scatter_data(statistics, plots, results.problems.size(), stride)));
    }
    const std::optional<std::string> trade_off = trade_off_plot(statistics);
    return "<h2>Plots</h2>\n" + menu("Measure", "measure", measure_names, 0) + cacti +
           menu("Across", "across", results.algorithms, 0) + menu("Up", "up", results.algorithms, 1) +
           scatters +
           (stride > 1
                ? paragraph(fmt::format(
                      "The scatter plot shows one problem in {}; foray report --svg draws them all.", stride))
                : "") +
           figure("nodes-against-cost", growth_plot(statistics)) +
           (trade_off ? figure("time-against-cost-ratio", *trade_off) : "");
}

std::string first_rows(Table table, std::size_t row_count) {
    table.rows.resize(std::min(row_count, most_rows));
    return sortable_html(table) +
           (row_count > most_rows
                ? paragraph(fmt::format("These are the first {} of {}; the other formats have them all.",
                                        grouped(most_rows), counted(row_count, "row")))
                : "");
}

std::string groups_section(const ReportContents& contents) {
    const Measure* const wide = contents.wide_measure;
    if (contents.is_by_problem) {
        return "<h2>By problem</h2>\n" +
               first_rows(
                   problem_table(contents.results, contents.statistics, *wide, Precision::rounded, most_rows),
                   contents.statistics.problem_count) +
               paragraph(problem_table_text(*wide));
    }
    if (!contents.grouping) return "";
    const Grouping& grouping = *contents.grouping;
    const Table table = wide != nullptr ? wide_table(grouping, *wide, Precision::rounded)
                                        : grouped_summary_table(grouping, Precision::rounded);
    std::string html = fmt::format("<h2>By {}</h2>\n", grouping.property) +
                       first_rows(table, table.rows.size()) +
                       paragraph(group_means_text(contents.statistics.mean, wide));
    for (const Measure& measure : measures)
        html +=
            figure(fmt::format("{}-by-{}", measure.name, grouping.property), group_plot(grouping, measure));
    return html;
}

std::string runs_section(const ResultSet& results) {
    std::vector<const ResultSet::Run*> shown;
    shown.reserve(results.runs.size());
    for (const ResultSet::Run& run : results.runs) shown.push_back(&run);
    std::string note = "Click a heading to sort.";
    if (shown.size() > most_rows) {
        const auto interest = [&](const ResultSet::Run* run) {
            const host::Record& record = run->stored->record;
            return std::tuple(results.problems[run->problem].has_conflict,
                              record.status == host::Status::failed, record.seconds, run);
        };
        std::nth_element(
            shown.begin(), shown.begin() + most_rows, shown.end(),
            [&](const auto* left, const auto* right) { return interest(left) > interest(right); });
        shown.resize(most_rows);
        std::sort(shown.begin(), shown.end());
        note += fmt::format(
            " These are {} of the {}: conflicts and failures, then the slowest. foray report --runs lists "
            "them all.",
            grouped(most_rows), counted(results.runs.size(), "run"));
    }
    std::vector<host::Record> records;
    records.reserve(shown.size());
    for (const ResultSet::Run* run : shown) records.push_back(run->stored->record);
    return "<h2>Runs</h2>\n" + paragraph(note) + sortable_html(run_table(records, true));
}

}  // namespace

std::string report_page(const ReportContents& contents) {
    const ResultSet& results = contents.results;
    const Statistics& statistics = contents.statistics;
    const Table summary = summary_table(statistics);
    constexpr std::string_view slot = "{{content}}";
    const std::string content =
        paragraph(extent_text(statistics) + ". " + conditions_text(results.runs)) +
        notes_box("conflicts", conflicts_heading(results), results.conflicts) +
        notes_box("warnings", "Warning", results.warnings) + "<h2>Summary</h2>\n" + sortable_html(summary) +
        paragraph(means_text(statistics) +
                  " “At best” counts plans of the best known cost, and “below f*” the expansions with f "
                  "below the optimal cost, which no tie-breaking changes." +
                  break_even_note(summary)) +
        groups_section(contents) + plots_section(results, statistics) + runs_section(results);
    return std::string(page_template).replace(page_template.find(slot), slot.size(), content);
}

}  // namespace foray::app
