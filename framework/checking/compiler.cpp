#include "checking/compiler.hpp"

#include "isolation/worker_pool.hpp"
#include "loader/library_loader.hpp"
#include "text/shell.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <numeric>

namespace foray::checking {
namespace {

namespace fs = std::filesystem;

constexpr int most_cpu_seconds = 120;
constexpr int most_kibibytes = 4 << 20;

std::string compiler_command() {
    const char* chosen = std::getenv("CXX");
    return chosen != nullptr && *chosen != '\0' ? chosen : "c++";
}

/// The first error that the compiler or the linker printed.
std::string first_error(const fs::path& log) {
    constexpr std::size_t longest = 300;
    std::ifstream lines(log);
    std::string first;
    for (std::string line; std::getline(lines, line);) {
        for (const char* sign : {"error: ", "undefined reference", "multiple definition"}) {
            if (line.find(sign) != std::string::npos)
                return line.substr(line.starts_with("./") ? 2 : 0, longest);
        }
        if (first.empty()) first = line.substr(0, longest);
    }
    return first.empty() ? "the compiler failed without a word" : first;
}

/// Builds as `foray_add_plugin` does. Returns the first error, or nothing.
std::string build(const Submission& submission) {
    const fs::path headers = fs::path(host::framework_library()).parent_path().parent_path() / "include";
    const fs::path log = fs::path(submission.library).replace_extension(".log");
    std::string sources = shell_word("./" + submission.file.filename().string());
    for (const fs::path& helper : submission.helpers)
        sources += ' ' + shell_word("./" + helper.filename().string());
    const std::string command = fmt::format(
        "ulimit -t {}; ulimit -v {}; exec >{} 2>&1 && cd {} && LC_ALL=C {} -std=gnu++20 -O2 -fPIC -shared "
        "-fvisibility=hidden -fvisibility-inlines-hidden -Wfatal-errors -I {} -o {} -x c++ {}",
        most_cpu_seconds, most_kibibytes, shell_word(log.string()),
        shell_word(fs::absolute(submission.file).parent_path().string()), compiler_command(),
        shell_word(headers.string()), shell_word(submission.library.string()), sources);
    return std::system(command.c_str()) == 0 ? ""
                                             : first_error(log);  // NOLINT(cert-env33-c): $CXX is for a shell
}

class Builds final : public host::Work<std::string> {
public:
    Builds(const std::vector<Submission*>& sources, const CompilerSettings& settings)
        : sources_(sources), settings_(settings) {}

    void run() {
        std::deque<std::size_t> tasks(sources_.size());
        std::iota(tasks.begin(), tasks.end(), 0);
        const host::Limits limits{.seconds = 5 * most_cpu_seconds};
        host::WorkerPool(*this, std::move(tasks),
                         {settings_.jobs, limits, false, host::ChildProcess::Streams::silenced})
            .run();
    }

private:
    std::string perform(std::size_t task) override { return build(*sources_[task]); }

    void answered(std::size_t task, std::string error) override {
        if (!error.empty()) sources_[task]->fail(Submission::Fate::not_compiled, std::move(error));
        ++done_;
    }

    void lost(std::size_t task, const host::ChildProcess& worker) override {
        answered(task, "the compiler " + worker.ending()->how);
    }

    void idle(const std::set<std::string>& /*news*/) override {
        if (settings_.on_progress) settings_.on_progress(done_, sources_.size());
    }

    const std::vector<Submission*>& sources_;
    const CompilerSettings& settings_;
    std::size_t done_ = 0;
};

/// Tells a faulty installation from a class in which nothing compiles.
void require_working_compiler(const fs::path& folder) {
    Submission probe{.file = folder / ".probe.cpp", .name = {}, .library = folder / ".probe.so"};
    std::ofstream(probe.file) << "#include <foray/plugin.hpp>\n";
    const std::string error = build(probe);
    for (const char* extension : {".cpp", ".so", ".log"})
        fs::remove(folder / (std::string(".probe") + extension));
    if (error.empty()) return;
    throw InputError(fmt::format("{} cannot compile any plugin; name a C++20 compiler in CXX ({})",
                                 in_quotes(compiler_command()), error));
}

}  // namespace

Compiler::~Compiler() {
    if (std::error_code ignored; settings_.kept_in.empty() && !folder_.empty())
        fs::remove_all(folder_, ignored);
}

const fs::path& Compiler::folder() {
    if (!folder_.empty()) return folder_;
    if (!settings_.kept_in.empty()) return folder_ = fs::absolute(settings_.kept_in);
    std::string name = fs::absolute(fs::temp_directory_path()) / "foray-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw InputError("cannot make the folder " + name);
    return folder_ = name;
}

/// Named as the source is, because that is what tells components of one name apart.
fs::path Compiler::unused_library(const Submission& submission) {
    fs::path library = (folder() / submission.name).replace_extension(".so");
    while (std::ranges::count(libraries_, library) > 0)
        library.replace_extension(submission.file.extension().string() + ".so");
    fs::create_directories(library.parent_path());
    fs::remove(library);
    return libraries_.emplace_back(library);
}

void Compiler::compile(std::vector<Submission>& submissions) {
    std::vector<Submission*> sources;
    for (Submission& submission : submissions) {
        if (submission.kind != Submission::Kind::cpp_source) continue;
        submission.library = unused_library(submission);
        sources.push_back(&submission);
    }
    if (sources.empty()) return;
    Builds(sources, settings_).run();
    if (std::ranges::none_of(sources, &std::string::empty, &Submission::fault) && !host::is_interrupted())
        require_working_compiler(folder());
}

}  // namespace foray::checking
