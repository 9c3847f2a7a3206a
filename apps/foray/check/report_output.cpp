#include "check/report_output.hpp"

#include "checking/checks.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

using namespace checking;

struct Row {
    std::string_view property;
    bool is_promised;
    const Finding* finding;  ///< Null if nothing tested the property.

    bool has_failed() const { return finding != nullptr && finding->failed > 0; }
};

std::vector<Row> rows_of(const Report& report) {
    std::vector<Row> rows;
    for (const std::string_view property : report.properties) {
        const std::size_t before = rows.size();
        for (const bool is_promised : {true, false}) {
            const auto found = report.findings.find({std::string(property), is_promised});
            if (found != report.findings.end()) rows.push_back({property, is_promised, &found->second});
        }
        if (rows.size() == before) rows.push_back({property, false, nullptr});
    }
    return rows;
}

std::string_view verdict(const Report& report) {
    if (report.breaks_a_promise()) return "FAILED";
    if (!report.was_exercised()) return "NOT CHECKED";
    return report.untested_promises().empty() ? "passed" : "INCONCLUSIVE";
}

std::string failures(const Report& report, bool is_promised) {
    std::vector<std::string_view> properties;
    for (const Row& row : rows_of(report)) {
        if (row.has_failed() && row.is_promised == is_promised) properties.push_back(row.property);
    }
    return joined(properties, "; ");
}

std::optional<double> informedness(const Report& report) {
    Mean all;
    for (const auto& [source, mean] : report.informedness) all = {all.sum + mean.sum, all.count + mean.count};
    return all.count > 0 ? std::optional(all.value()) : std::nullopt;
}

std::string informedness_text(const Report& report) {
    const std::optional<double> overall = informedness(report);
    if (!overall) return "";
    std::vector<std::string> parts;
    parts.reserve(report.informedness.size());
    for (const auto& [source, mean] : report.informedness)
        parts.push_back(fmt::format("{} {:.2f}", printable(source), mean.value()));
    std::string text = fmt::format("Informed: mean h / h* is {:.2f} ({})\n", *overall, joined(parts, ", "));
    if (*overall > 0 && *overall < 1e-6)
        text += "That is next to nothing: estimates are in cost units, so multiply by problem.cost_unit().\n";
    return text;
}

bool is_required(const Report& report, std::string_view property) {
    return (property == admissible && includes(report.required, Promise::admissible)) ||
           (property == consistent && includes(report.required, Promise::consistent));
}

Table findings_table(const Report& report) {
    Table table{{{"property"}, {"promised"}, {"result"}, {"problems", true}, {"from"}}};
    for (const Row& row : rows_of(report)) {
        const char* yes = is_required(report, row.property) ? "required" : "yes";
        if (row.finding == nullptr || row.finding->tested == 0) {
            table.rows.push_back(
                {std::string(row.property), row.is_promised ? yes : "", "not tested", "0", ""});
            continue;
        }
        const std::string failed =
            (row.is_promised ? "FAILS on " : "fails on ") + grouped(row.finding->failed);
        table.rows.push_back({std::string(row.property), row.is_promised ? yes : "no",
                              row.has_failed() ? failed : "holds", grouped(row.finding->tested),
                              joined(row.finding->sources, ", ")});
    }
    return table;
}

}  // namespace

std::string report_text(const host::Registry& registry, const Report& report) {
    const host::Component& component = *report.component;
    const bool has_caveat = !report.breaks_a_promise() && report.has_failed(admissible);
    std::string text =
        fmt::format("{} ({}): {}{}\n", registry.name_of(component), component.kind, verdict(report),
                    has_caveat ? ", but overestimates where it promises nothing" : "");
    if (report.was_exercised()) {
        text += findings_table(report).aligned() + informedness_text(report);
    } else {
        text +=
            "No problem exercised it. Load a world that it fits with --plugin, give a file with --problem,\n"
            "or offer the capability in <foray/samples.hpp>.\n";
    }
    for (const std::string& note : report.notes) text += "Note: " + printable(note) + '\n';
    if (report.was_cut_short) text += "Note: the check ended at the crash or hang.\n";
    for (const Row& row : rows_of(report)) {
        if (!row.has_failed() || !is_worth_showing(component, row.is_promised)) continue;
        const Observation& smallest = row.finding->smallest;
        text += fmt::format("\nCounterexample to \"{}\"{}:\n  {}\n", row.property,
                            row.is_promised ? "" : ", which it does not promise there",
                            printable(smallest.fault));
        if (!smallest.command.empty()) text += smallest.command + '\n';
    }
    return text;
}

host::JsonObject report_json(const host::Registry& registry, const Report& report) {
    std::vector<host::JsonObject> properties;
    for (const Row& row : rows_of(report)) {
        const Finding finding = row.finding != nullptr ? *row.finding : Finding{};
        host::JsonObject& object = properties.emplace_back();
        object.add("property", row.property)
            .add("promised", row.is_promised)
            .add("tested", finding.tested)
            .add("failed", finding.failed)
            .add("required", is_required(report, row.property));
        if (row.has_failed())
            object.add("fault", finding.smallest.fault).add("command", finding.smallest.command);
    }
    return host::JsonObject()
        .add("kind", report.component->kind)
        .add("name", registry.name_of(*report.component))
        .add("library", report.component->library)
        .add("verdict", lowered(verdict(report)))
        .add("informed", informedness(report))
        .add("properties", properties)
        .add("notes", std::vector(report.notes.begin(), report.notes.end()));
}

Table summary_table(const host::Registry& registry, const std::vector<const Report*>& reports) {
    Table table{
        {{"kind"}, {"name"}, {"verdict"}, {"informed", true}, {"broken_promises"}, {"fails_unpromised"}}};
    for (const Report* report : reports) {
        const std::optional<double> ratio = informedness(*report);
        table.rows.push_back({report->component->kind, registry.name_of(*report->component),
                              std::string(verdict(*report)), ratio ? fmt::format("{:.2f}", *ratio) : "",
                              failures(*report, true), failures(*report, false)});
    }
    return table;
}

}  // namespace foray::app
