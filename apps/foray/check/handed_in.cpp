#include "check/handed_in.hpp"

#include "common/progress_line.hpp"
#include "common/run_ended.hpp"
#include "isolation/interrupts.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::app {

using namespace checking;

Flags compiler_flags() {
    return {{.name = "jobs",
             .value = "N",
             .help = "C++ sources to compile at once",
             .letter = 'j',
             .fallback = "2"},
            {"keep", "FOLDER", "keep the compiled libraries there, with the compiler's messages"}};
}

Subjects load_handed_in(host::Registry& registry, const Arguments& arguments,
                        const std::vector<std::string>& operands) {
    ProgressLine progress;
    const auto show = [&](std::size_t done, std::size_t all) {
        if (progress.is_due()) progress.show(fmt::format("compiled {} of {}", done, all));
    };
    host::catch_interrupts();  // so that the temporary folder is removed
    Compiler compiler({arguments.has("keep") ? arguments.text("keep") : "",
                       static_cast<std::size_t>(arguments.integer("jobs", 1, 1024)), show});
    Subjects subjects = load_subjects(registry, operands, compiler);
    progress.clear();
    if (host::is_interrupted()) throw RunEnded(Exit::interrupted, "interrupted");
    if (!subjects.passed_over.empty()) warn("passed over " + printable(joined(subjects.passed_over, ", ")));
    return subjects;
}

std::string fault_text(const Submission& submission) {
    using enum Submission::Fate;
    if (submission.fate == loaded) return "it registers no heuristic";
    if (submission.fate == not_a_plugin) return submission.fault;
    return (submission.fate == not_compiled ? "does not compile: " : "does not load: ") + submission.fault;
}

}  // namespace foray::app
