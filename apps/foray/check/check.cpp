#include "check/agent_check.hpp"
#include "check/handed_in.hpp"
#include "check/report_output.hpp"
#include "checking/checker.hpp"
#include "common/command.hpp"
#include "common/output.hpp"
#include "common/progress_line.hpp"
#include "loader/piece_file.hpp"
#include "loader/python_file.hpp"
#include "problem_flags.hpp"
#include "text/shell.hpp"
#include "text/words.hpp"

#include <foray/searcher.hpp>

#include <fmt/format.h>

#include <cstdio>

namespace foray::app {
namespace {

using namespace checking;

bool has_failed(const Submission& submission) {
    return submission.fate == Submission::Fate::not_compiled ||
           submission.fate == Submission::Fate::not_loaded;
}

std::vector<host::InputSpec> own_problems(const Arguments& arguments) {
    std::vector<host::InputSpec> inputs;
    for (const std::string& file : arguments.list("problem")) inputs.push_back(input_spec(arguments, file));
    const auto was_typed = [&](const Flag& flag) { return arguments.was_typed(flag.name); };
    if (inputs.empty() && std::ranges::any_of(problem_flags(), was_typed))
        inputs.push_back(input_spec(arguments, std::nullopt));
    return inputs;
}

CheckSettings chosen_settings(const Arguments& arguments) {
    CheckSettings settings{static_cast<int>(arguments.integer("samples", 0, 1e6)),
                           static_cast<std::uint64_t>(arguments.integer("seed", 0)),
                           arguments.real("time-limit", 0.01, 1e6), own_problems(arguments)};
    if (settings.samples == 0 && settings.inputs.empty())
        throw InputError("--samples 0 leaves nothing to check on; give a problem too");
    for (const std::string& property : arguments.list("require")) {
        settings.required = settings.required | Promise::admissible |
                            promise_if(property == "consistent", Promise::consistent);
    }
    return settings;
}

/// Warns of what is no plugin at all, and throws InputError unless something is left to check.
void require_subjects(const Subjects& subjects, const CheckSettings& settings) {
    const std::vector<const host::Component*> components = subjects.components();
    for (const Submission& submission : subjects.submissions) {
        if (has_failed(submission) || !submission.components.empty()) continue;
        warn(printable(submission.name + " is not checked: " +
                       (submission.fault.empty() ? "it registers nothing" : submission.fault)));
    }
    if (std::ranges::any_of(subjects.submissions, has_failed)) return;
    if (components.empty()) throw InputError("there is no plugin here that registers anything");
    if (settings.required != Promise::none &&
        std::ranges::count(components, HeuristicFactory::kind, &host::Component::kind) == 0)
        throw InputError("--require is about heuristics, and there is none here");
}

void require_used(const std::string& file, const std::vector<const Report*>& reports) {
    std::string cause = file + ": nothing was checked on this problem";
    for (const Report* report : reports) {
        for (const auto& [key, finding] : report->findings) {
            if (finding.sources.contains(file)) return;
        }
        for (const std::string& note : report->notes) {
            if (note.starts_with(file + ':')) cause = note;
        }
    }
    throw InputError(cause);
}

/// For a file that was named as a plugin, and is not called as one.
std::string hint_for(const Submission& failed) {
    const std::string file = failed.file.string();
    if (failed.kind != Submission::Kind::plugin || file.ends_with(".so") || host::is_python_file(file) ||
        host::is_piece_file(file))
        return "";
    return "; if it is a problem to check on, write --problem " + shell_word(file);
}

Exit judge(const Subjects& subjects, const CheckSettings& settings,
           const std::vector<const Report*>& reports) {
    for (const Submission& submission : subjects.submissions) {
        if (has_failed(submission))
            fmt::print(stderr, "FAILED: {} {}\n", printable(submission.file.string()),
                       printable(fault_text(submission) + hint_for(submission)));
    }
    if (std::ranges::any_of(subjects.submissions, has_failed)) return Exit::plugin_failed;
    std::map<std::string, bool> is_exercised;
    for (const Report* report : reports) {
        if (report->breaks_a_promise()) return Exit::plugin_failed;
        is_exercised[report->component->library] |= report->was_exercised();
    }
    for (const host::InputSpec& input : settings.inputs) require_used(source_of(input), reports);
    for (const Report* report : reports) {
        const host::Component& subject = *report->component;
        const bool makes_promises = subject.kind == HeuristicFactory::kind || subject.kind == Searcher::kind;
        const std::vector<std::string> untested = report->untested_promises();
        if (untested.empty() && (report->was_exercised() || !makes_promises)) continue;
        throw InputError(fmt::format(
            "inconclusive: no problem tested {} of the {} {}; give a small one that it fits with --problem",
            untested.empty() ? "the promises" : "'" + joined(untested, "' and '") + "'", subject.kind,
            subject.description.name));
    }
    for (const auto& [library, was_checked] : is_exercised) {
        if (!was_checked) throw InputError("nothing could be checked in " + library);
    }
    const auto unchecked = std::ranges::count_if(
        subjects.submissions, [](const Submission& each) { return each.components.empty(); });
    if (settings.required != Promise::none && unchecked > 0)
        throw InputError("inconclusive: " + counted(static_cast<std::size_t>(unchecked), "submission") +
                         " could not be checked, as the warnings say");
    return Exit::done;
}

Exit check(const Arguments& arguments) {
    host::Registry registry = arguments.registry();
    CheckSettings settings = chosen_settings(arguments);
    settings.check_other_kind = [&](Report& report) { return check_if_agent(registry, settings, report); };
    Checker checker(registry, settings);
    const Subjects subjects = load_handed_in(registry, arguments, arguments.operands());
    require_subjects(subjects, settings);
    const std::string& format = arguments.text("format");
    ProgressLine progress;
    std::vector<const Report*> reports;
    for (const host::Component* subject : subjects.components()) {
        if (progress.is_due()) progress.show("checking " + registry.name_of(*subject));
        reports.push_back(&checker.report_on(*subject));
        if (host::is_interrupted()) return Exit::interrupted;
        if (format != "text") continue;
        progress.clear();
        print("{}{}", reports.size() > 1 ? "\n" : "", report_text(registry, *reports.back()));
        flush_output();
    }
    progress.clear();
    if (format == "json") {
        std::vector<host::JsonObject> objects;
        objects.reserve(reports.size());
        for (const Report* report : reports) objects.push_back(report_json(registry, *report));
        print("{}\n", host::to_json(objects));
    } else if (format == "csv") {
        print("{}", summary_table(registry, reports).csv());
    } else if (reports.size() > 1) {
        Table summary = summary_table(registry, reports);
        summary.drop_empty_columns();
        print("\n{}", summary.aligned());
    }
    flush_output();
    if (format != "csv" && !arguments.has("keep") &&
        std::ranges::count(subjects.submissions, Submission::Kind::cpp_source, &Submission::kind) > 0 &&
        std::ranges::any_of(reports, &Report::breaks_a_promise))
        warn("the compiled libraries are gone; to run the counterexamples, check with --keep FOLDER");
    return judge(subjects, settings, reports);
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Test that plugins keep their promises, and show the smallest counterexample",
        .operands = "FILE|FOLDER|NAME...",
        .min_operands = 1,
        .max_operands = any_number,
        .flags =
            Flags{{.name = "require",
                   .value = "PROPERTY",
                   .help = "admissible or consistent: a heuristic fails without it, whatever it promises",
                   .choices = {"admissible", "consistent"},
                   .repeats = true},
                  {.name = "problem",
                   .value = "FILE",
                   .help = "check on this problem too; repeat it for more",
                   .repeats = true}} +
            problem_flags() + compiler_flags() +
            Flags{{.name = "samples",
                   .value = "N",
                   .help = "made-up problems from each world; 0 for only your own",
                   .fallback = "200"},
                  {.name = "seed", .value = "N", .help = "picks those problems", .fallback = "1"},
                  {.name = "time-limit",
                   .value = "SECONDS",
                   .help = "a plugin that takes longer on one problem counts as hanging",
                   .fallback = "10"},
                  format_flag({"text", "csv", "json"})},
        .details =
            "It exits with 4 if a promise is broken or a plugin crashes, hangs or cannot be loaded, and\n"
            "with 2 if anything that was to be checked, such as a promise, could not be tested.",
        .examples = {"foray check mine/build/mine.so", "foray check h2-greedy",
                     "foray check submissions --require admissible --problem examples/rooms.vw --format csv"},
        .run = check};
}

}  // namespace foray::app
