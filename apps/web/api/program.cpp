#include "api/answer.hpp"
#include "loader/plugin_folders.hpp"
#include "text/json_writer.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace foray::web {
namespace {

/// The file that a shell runs for the word `foray`, if there is one.
std::filesystem::path program_on_path() {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "", ":")) {
        std::filesystem::path program = std::filesystem::path(folder) / "foray";
        if (::access(program.c_str(), X_OK) == 0) return program;
    }
    return {};
}

}  // namespace

std::string answer(const host::Registry& /*registry*/, const NameProgram& /*request*/) {
    std::error_code absent;
    const std::filesystem::path own =
        std::filesystem::canonical(host::shipped_plugin_folder() + "/../../../bin/foray", absent);
    const bool needs_path = !own.empty() && !std::filesystem::equivalent(own, program_on_path(), absent);
    return host::to_json(host::JsonObject().add("program", needs_path ? own.string() : "foray"));
}

}  // namespace foray::web
