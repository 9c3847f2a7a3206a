#include "common/command.hpp"
#include "common/escaping.hpp"
#include "common/files_in_use.hpp"
#include "common/output.hpp"
#include "experiments/folder_listing.hpp"
#include "report/group_tables.hpp"
#include "report/mean_plots.hpp"
#include "report/page.hpp"
#include "report/plots.hpp"
#include "report/run_table.hpp"
#include "report/summary_table.hpp"
#include "text/atomic_file.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <filesystem>

namespace foray::app {
namespace {

using namespace experiments;

namespace fs = std::filesystem;

constexpr std::size_t most_conflicts_listed = 20;
constexpr std::size_t most_algorithms_paired = 50;

void print_runs(const ResultSet& results) {
    const Table columns = exact_run_columns();
    print("{}", columns.csv_header());
    for (const ResultSet::Run& run : results.runs)
        print("{}", columns.csv_row(exact_run_cells(run.stored->record)));
}

/// With a sentence on what its figures are.
std::pair<Table, std::string> main_table(const ReportContents& contents, Precision precision) {
    const auto& [results, statistics, grouping, is_by_problem, wide] = contents;
    if (is_by_problem)
        return {problem_table(results, statistics, *wide, precision, any_number), problem_table_text(*wide)};
    if (grouping) {
        return {wide != nullptr ? wide_table(*grouping, *wide, precision)
                                : grouped_summary_table(*grouping, precision),
                group_means_text(statistics.mean, wide)};
    }
    return {precision == Precision::exact ? exact_summary_table(statistics) : summary_table(statistics),
            means_text(statistics)};
}

/// A table may be pasted far from the terminal, so the doubts about it go with it.
void print_table(const ReportContents& contents, const std::vector<std::string>& doubts,
                 const std::string& format) {
    if (format == "csv") return print("{}", main_table(contents, Precision::exact).first.csv());
    const auto [table, note] = main_table(contents, Precision::rounded);
    const auto text = format == "latex" ? latex_text : format == "markdown" ? markdown_text : printable;
    print("{}.\n\n{}\n{}\n", text(extent_text(contents.statistics)),
          format == "latex"      ? table.latex()
          : format == "markdown" ? table.markdown()
                                 : table.aligned(),
          text(note + break_even_note(table)));
    if (format == "table" && ::isatty(fileno(output())) != 0) return;
    for (const std::string& doubt : doubts) print("\n{}\n", text(doubt));
}

/// Its number keeps two algorithms apart whose names differ only in punctuation.
std::string file_name_part(const Statistics& statistics, std::size_t algorithm) {
    std::string part = statistics.algorithms[algorithm].name.substr(0, 80);
    for (char& letter : part) {
        if (std::isalnum(static_cast<unsigned char>(letter)) == 0 && letter != '.') letter = '-';
    }
    return fmt::format("{}-{}", algorithm + 1, part);
}

void save_plots(const ReportContents& contents, const fs::path& folder, const Measure& measure,
                FilesInUse& in_use) {
    const Statistics& statistics = contents.statistics;
    const std::size_t count = statistics.algorithms.size();
    if (count > most_algorithms_paired)
        throw InputError(
            fmt::format("--svg draws every pair of at most {} algorithms, not {}; choose some with -a",
                        most_algorithms_paired, count));
    if (std::error_code error; !fs::create_directories(folder, error) && error)
        throw InputError(folder.string() + ": --svg names a folder: " + error.message());
    const auto save = [&](const std::string& name, const std::string& plot) {
        in_use.claim("svg", folder / name);
        host::replace_file(folder / name, plot);
    };
    save(fmt::format("cactus-{}.svg", measure.name), cactus_plot(statistics, measure));
    save("nodes-against-cost.svg", growth_plot(statistics));
    if (const auto plot = trade_off_plot(statistics)) save("time-against-cost-ratio.svg", *plot);
    for (const Measure& each : measures) {
        if (const auto& grouping = contents.grouping)
            save(fmt::format("{}-by-{}.svg", each.name, grouping->property), group_plot(*grouping, each));
    }
    const ScatterPlots scatters(statistics, measure);
    for (std::size_t across = 0; across < count; ++across) {
        for (std::size_t up = across + 1; up < count; ++up) {
            save(fmt::format("scatter-{}-{}-vs-{}.svg", measure.name, file_name_part(statistics, across),
                             file_name_part(statistics, up)),
                 scatters.svg(statistics.algorithms[across], statistics.algorithms[up]));
        }
    }
}

void claim_page(const std::string& page, FilesInUse& in_use) {
    if (host::link_target(page).extension() == result_suffix || page.ends_with(result_suffix))
        throw InputError("--html names the page to write, but " + page + " is a result file");
    in_use.claim("html", page);
}

const Measure& chosen_measure(const Arguments& arguments, std::string_view usual) {
    return *std::ranges::find(measures, arguments.has("measure") ? arguments.text("measure") : usual,
                              &Measure::name);
}

ReportContents chosen_contents(const Arguments& arguments, const ResultSet& results) {
    const Mean mean = arguments.text("mean") == "geometric" ? Mean::geometric : Mean::arithmetic;
    ReportContents contents{results, compute_statistics(results, mean)};
    if (!arguments.has("by")) return contents;
    contents.is_by_problem = arguments.text("by") == "problem";
    if (!contents.is_by_problem)
        contents.grouping = group_by(arguments.text("by"), results, contents.statistics);
    if (contents.is_by_problem || arguments.has("wide"))
        contents.wide_measure = &chosen_measure(arguments, "generated");
    return contents;
}

Exit report(const Arguments& arguments) {
    const std::vector<std::string> files = result_files(arguments.operands());
    const std::string& format = arguments.text("format");
    FilesInUse in_use(files);
    if (arguments.has("html")) claim_page(arguments.text("html"), in_use);
    if (arguments.has("runs") && format != "csv" && format != "table")
        throw InputError("--runs prints only CSV");
    if (arguments.has("wide") && !arguments.has("by")) throw InputError("--wide goes with --by");
    if (arguments.has("runs") && arguments.has("by") && !arguments.has("html") && !arguments.has("svg"))
        throw InputError("--runs lists every run, and cannot group them; leave out --runs or --by");
    const ResultSet results = merge_results(files, arguments.list("algorithm"));
    const ReportContents contents = chosen_contents(arguments, results);
    if (arguments.has("html")) host::replace_file(arguments.text("html"), report_page(contents));
    if (arguments.has("svg"))
        save_plots(contents, arguments.text("svg"), chosen_measure(arguments, "time"), in_use);

    std::vector<std::string> doubts = results.warnings;
    for (std::string& doubt : doubts) doubt.insert(0, "warning: ");
    if (!results.conflicts.empty()) doubts.push_back(conflicts_heading(results));
    for (const std::string& conflict : first_few(results.conflicts, most_conflicts_listed))
        doubts.push_back("  " + conflict);
    if (arguments.has("runs")) {
        print_runs(results);
    } else {
        print_table(contents, doubts, format);
    }
    flush_output();
    for (const std::string& doubt : doubts) fmt::print(stderr, "{}\n", printable(doubt));
    return Exit::done;
}

}  // namespace

Command report_command() {
    return {
        .name = "report",
        .summary = "Merge result files into tables, plots and a web page",
        .operands = "FILE-OR-FOLDER...",
        .min_operands = 1,
        .max_operands = any_number,
        .flags = {format_flag({"table", "markdown", "csv", "latex"}),
                  {.name = "algorithm",
                   .value = "NAME",
                   .help = "only this algorithm, as records spell it; may be repeated",
                   .letter = 'a',
                   .repeats = true},
                  {.name = "by",
                   .value = "WHAT",
                   .help = "group the problems by cost, bucket or file; problem gives each a row of its own",
                   .choices = {"cost", "bucket", "file", "problem"}},
                  {"wide", "", "with --by: one row for each group, and a column for each algorithm"},
                  {.name = "mean",
                   .value = "KIND",
                   .help = "geometric or arithmetic",
                   .fallback = "geometric",
                   .choices = {"geometric", "arithmetic"}},
                  {"runs", "", "print every run as CSV, in place of the summary"},
                  {"html", "FILE", "write a page with plots and a sortable table of runs"},
                  {"svg", "FOLDER", "write the plots, with a scatter plot for each pair of algorithms"},
                  {.name = "measure",
                   .value = "WHAT",
                   .help = "time (the default of --svg), generated (that of wide tables) or expanded",
                   .choices = {"time", "generated", "expanded"}}},
        .details = "The files are those of 'foray compare --out'. They are only read.",
        .examples = {"foray report island.jsonl", "foray report shard-*.jsonl --html report.html",
                     "foray report island.jsonl --by bucket --mean arithmetic --wide",
                     "foray report island.jsonl -a a-star:h1 -a uniform-cost --format latex"},
        .run = report};
}

}  // namespace foray::app
