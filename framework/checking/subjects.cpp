#include "checking/subjects.hpp"

#include "isolation/interrupts.hpp"
#include "isolation/libraries.hpp"
#include "loader/plugin_folders.hpp"
#include "loader/python_file.hpp"
#include "text/suggest.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace foray::checking {
namespace {

namespace fs = std::filesystem;

void load(host::Registry& registry, Submission& submission) {
    try {
        host::load_plugins(registry, submission.library, {}, host::try_loading);
    } catch (const std::runtime_error& error) {
        // The submission has a name already, and a compiled library's would mean nothing to the user.
        std::string_view reason = error.what();
        const std::string lead = "cannot load the plugin " + submission.library.string() + ": ";
        if (reason.starts_with(lead)) reason.remove_prefix(lead.size());
        return submission.fail(Submission::Fate::not_loaded, std::string(reason));
    }
    const std::string library = fs::canonical(submission.library);
    for (const host::Component& component : registry.components()) {
        if (component.library == library) submission.components.push_back(&component);
    }
}

std::vector<std::string> modules_imported_by(const Submission& submission) try {
    if (submission.kind != Submission::Kind::plugin || !host::is_python_file(submission.file)) return {};
    return host::python_support().imported_files(fs::canonical(submission.file));
} catch (const std::runtime_error&) {
    return {};  // there is no such file, or no Python, as the submission's own fault says
}

/// A module that registers nothing is part of the file that imports it. Of two that fail, neither is.
void pass_over_imported_modules(HandedIn& found) {
    std::set<fs::path> imported;
    std::set<fs::path> imported_in_vain;
    for (const Submission& submission : found.submissions) {
        const bool has_failed = submission.fate == Submission::Fate::not_loaded;
        if (submission.components.empty() && !has_failed) continue;
        for (const std::string& file : modules_imported_by(submission))
            (has_failed ? imported_in_vain : imported).insert(file);
    }
    std::erase_if(found.submissions, [&](const Submission& submission) {
        std::error_code absent;
        const fs::path file = fs::canonical(submission.file, absent);
        const bool is_part = imported.contains(file) || (imported_in_vain.contains(file) &&
                                                         submission.fate != Submission::Fate::not_loaded);
        if (!is_part || !submission.components.empty()) return false;
        found.passed_over.push_back(submission.name + " (imported)");
        return true;
    });
}

HandedIn load_path(host::Registry& registry, const std::string& path, Compiler& compiler) {
    HandedIn found = find_submissions(path);
    if (found.submissions.empty())
        throw InputError(in_quotes(path) + " holds no plugin and no source of one");
    compiler.compile(found.submissions);
    // Libraries first, as they may hold the notation of a file of pieces.
    for (const bool of_libraries : {true, false}) {
        for (Submission& submission : found.submissions) {
            const bool is_due = (submission.library.extension() == ".so") == of_libraries;
            if (is_due && submission.fault.empty() && !host::is_interrupted()) load(registry, submission);
        }
    }
    pass_over_imported_modules(found);
    return found;
}

}  // namespace

std::vector<const host::Component*> components_called(const host::Registry& registry,
                                                      const std::string& name) {
    std::vector<const host::Component*> found;
    std::vector<std::string> known;
    for (const host::Component& component : registry.components()) {
        known.push_back(component.description.name);
        const std::vector<const host::Component*> matches = registry.matches(component.kind, name);
        if (std::find(matches.begin(), matches.end(), &component) != matches.end())
            found.push_back(&component);
    }
    if (found.empty())
        throw InputError("no plugin is called " + in_quotes(name) + host::did_you_mean(name, known));
    return found;
}

std::vector<const host::Component*> Subjects::components() const {
    std::vector<const host::Component*> all;
    for (const Submission& submission : submissions) {
        for (const host::Component* component : submission.components) {
            if (std::ranges::count(all, component) == 0) all.push_back(component);
        }
    }
    return all;
}

Subjects load_subjects(host::Registry& registry, const std::vector<std::string>& operands,
                       Compiler& compiler) {
    Subjects subjects;
    for (const std::string& operand : operands) {
        if (std::error_code absent;
            fs::exists(operand, absent) || operand.ends_with(".so") || host::is_python_file(operand)) {
            HandedIn found = load_path(registry, operand, compiler);
            std::ranges::move(found.submissions, std::back_inserter(subjects.submissions));
            std::ranges::move(found.passed_over, std::back_inserter(subjects.passed_over));
            continue;
        }
        try {
            subjects.submissions.push_back({.file = {},
                                            .name = {},
                                            .kind = Submission::Kind::plugin,
                                            .components = components_called(registry, operand)});
        } catch (const InputError& unknown) {
            throw InputError(std::string("there is no such file or folder, and ") + unknown.what());
        }
    }
    return subjects;
}

}  // namespace foray::checking
