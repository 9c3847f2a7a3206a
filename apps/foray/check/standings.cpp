#include "check/standings.hpp"

#include "check/handed_in.hpp"
#include "common/table.hpp"
#include "text/json_writer.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {
namespace {

using namespace checking;

/// What a submission lacks is left empty.
struct Placing {
    std::string file;
    std::string_view status;
    std::string note;
    std::optional<double> mark;
    std::optional<std::size_t> rank = {};
    std::optional<std::string> heuristic = {};
    std::optional<std::size_t> problems = {};
    std::optional<std::size_t> best_answers = {};
    std::optional<bool> overestimates = {};
    std::optional<std::uint64_t> expanded = {};
    std::optional<std::uint64_t> generated = {};
    std::optional<double> seconds = {};
};

/// Few nodes earn nothing with a wrong answer or an overestimate, and what was not checked is not marked.
std::optional<double> mark_of(const Entrant& entrant, const std::optional<MarkScheme>& scheme) {
    if (!scheme) return std::nullopt;
    if (entrant.missed > 0 || entrant.overestimates) return 0;
    return entrant.was_checked ? std::optional(scheme->mark_for(entrant.total.expanded)) : std::nullopt;
}

std::string_view status_of(const Submission& unranked) {
    using enum Submission::Fate;
    return unranked.fate == not_compiled ? "not-compiled"
           : unranked.fate == not_loaded ? "not-loaded"
                                         : "no-heuristic";
}

std::vector<Placing> placings_of(const Standings& standings) {
    const std::vector<Entrant>& entrants = standings.entrants;
    std::vector<Placing> rows;
    std::size_t place = 0;
    for (const Entrant& entrant : entrants) {
        if (entrant.merit() != entrants[place].merit()) place = rows.size();
        const bool is_known = entrant.was_checked || entrant.overestimates;
        rows.push_back({entrant.file, "ranked", joined(entrant.notes, "; "),
                        mark_of(entrant, standings.scheme), place + 1, entrant.name, entrant.answers.size(),
                        entrant.answers.size() - entrant.missed,
                        is_known ? std::optional(entrant.overestimates) : std::nullopt,
                        entrant.total.expanded, entrant.total.generated, entrant.total.seconds});
    }
    for (const Submission& submission : standings.unranked) {
        rows.push_back({submission.name, status_of(submission), fault_text(submission),
                        standings.scheme ? std::optional(0.0) : std::nullopt});
    }
    return rows;
}

template <class Value>
std::string cell(const std::optional<Value>& value) {
    return value ? fmt::to_string(*value) : "";
}

Table for_people(const std::vector<Placing>& rows) {
    Table table{{{"rank", true},
                 {"heuristic"},
                 {"file"},
                 {"problems", true},
                 {"best answers", true},
                 {"expanded", true},
                 {"generated", true},
                 {"time", true},
                 {"mark", true},
                 {"note"}}};
    for (const Placing& row : rows) {
        table.rows.push_back({cell(row.rank), cell(row.heuristic), row.file, cell(row.problems),
                              cell(row.best_answers), cell(row.expanded), cell(row.generated),
                              row.seconds ? duration_text(*row.seconds) : "", cell(row.mark), row.note});
    }
    table.drop_empty_columns();
    return table;
}

std::string as_csv(const std::vector<Placing>& rows) {
    Table table{{{"rank", true},
                 {"heuristic"},
                 {"problems", true},
                 {"best_answers", true},
                 {"expanded", true},
                 {"generated", true},
                 {"seconds", true},
                 {"note"},
                 {"file"},
                 {"status"},
                 {"overestimates"},
                 {"mark", true}}};
    for (const Placing& row : rows) {
        table.rows.push_back({cell(row.rank), cell(row.heuristic), cell(row.problems), cell(row.best_answers),
                              cell(row.expanded), cell(row.generated), cell(row.seconds), row.note, row.file,
                              std::string(row.status), cell(row.overestimates), cell(row.mark)});
    }
    return table.csv();
}

host::JsonObject as_json(const Placing& row) {
    return host::JsonObject()
        .add("rank", row.rank)
        .add("heuristic", row.heuristic)
        .add("file", row.file)
        .add("status", row.status)
        .add("problems", row.problems)
        .add("best_answers", row.best_answers)
        .add("overestimates", row.overestimates)
        .add("expanded", row.expanded)
        .add("generated", row.generated)
        .add("seconds", row.seconds)
        .add("mark", row.mark)
        .add("note", row.note);
}

}  // namespace

std::string standings_text(const Standings& standings, const std::string& format) {
    const std::vector<Placing> rows = placings_of(standings);
    if (format == "csv") return as_csv(rows);
    if (format == "json") {
        std::vector<host::JsonObject> objects;
        std::ranges::transform(rows, std::back_inserter(objects), as_json);
        return host::to_json(objects) + '\n';
    }
    const Table table = for_people(rows);
    const std::string key =
        standings.scheme ? "\nMarks by expanded nodes: " + standings.scheme->description() + ".\n" : "";
    return (format == "markdown" ? table.markdown() : table.aligned()) + key;
}

}  // namespace foray::app
