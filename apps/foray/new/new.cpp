#include "common/command.hpp"
#include "common/output.hpp"
#include "loader/library_loader.hpp"
#include "loader/plugin_folders.hpp"
#include "new/templates.hpp"
#include "registry/option_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>

namespace foray::app {
namespace {

namespace fs = std::filesystem;

/// By kind, the command that puts a new component to work.
std::map<std::string, std::string> first_uses() {
    return {
        {"piece", "foray compare --piece @NAME@ --from a1 --to h8"},
        {"heuristic", "foray compare --piece king --from a1 --to h8 --to a8 -a a-star:h1 -a a-star:@NAME@"},
        {"searcher", "foray compare --piece knight --from a1 --to h8 -a a-star -a @NAME@"},
        {"world", "foray compare --world @NAME@"},
        {"agent", "foray-chess match --white @NAME@ --black random --games 10"},
    };
}

std::string replaced(std::string_view text, std::string_view placeholder, std::string_view value) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(placeholder)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(value);
        text.remove_prefix(at + placeholder.size());
    }
    return result.append(text);
}

std::string cmake_string(const std::string& text) {
    return '"' + replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "$", "\\$") + '"';
}

/// The name is also a file's, and is typed as an argument.
void check_file_name(const std::string& name) {
    try {
        host::check_name(name);
    } catch (const PluginError& error) {
        throw InputError(error.what());
    }
    constexpr std::size_t longest = 100;
    if (name.starts_with('.') || name.starts_with('-') || name.size() > longest)
        throw InputError(
            "the name must begin with a letter, a digit or '_', and be at most 100 characters long");
}

void check_target_name(const std::string& name) {
    const std::vector<std::string_view> reserved = split(
        "all clean depend help install preinstall edit_cache rebuild_cache ALL_BUILD ZERO_CHECK INSTALL "
        "CMakeFiles Makefile");
    if (std::find(reserved.begin(), reserved.end(), name) != reserved.end())
        throw InputError("CMake keeps the name " + in_quotes(name) + " for itself; choose another");
}

void write_project(const std::string& name, const std::map<std::string, std::string>& files) {
    std::error_code error;
    if (!fs::create_directory(name, error)) {
        throw InputError(error && error != std::errc::file_exists
                             ? "cannot make the folder " + name + ": " + error.message()
                             : name + " exists already, and nothing is ever overwritten");
    }
    for (const auto& [file, content] : files) {
        if (std::ofstream(fs::path(name) / file) << content << std::flush) continue;
        fs::remove_all(name, error);
        throw InputError(fmt::format("cannot write {}/{}", name, file));
    }
}

/// What was written, and the commands that make it a plugin.
struct Scaffold {
    std::string files;
    std::string preparation;
    std::string plugin;
};

Scaffold write_cpp(const std::string& kind, const std::string& name) {
    check_target_name(name);
    // Both the build tree and an installed one have lib/cmake/Foray beside lib/foray/plugins.
    const fs::path package =
        (fs::path(host::shipped_plugin_folder()) / "../../cmake/Foray").lexically_normal();
    const auto filled = [&](const std::string& file) {
        return replaced(replaced(template_text(file), "@NAME@", name), "@PACKAGE_FOLDER@",
                        cmake_string(package));
    };
    write_project(name, {{"CMakeLists.txt", filled("CMakeLists.txt.in")},
                         {name + ".cpp", filled(kind + ".cpp")},
                         {".gitignore", "/build/\n"}});
    return {
        fmt::format("{0}/{0}.cpp and {0}/CMakeLists.txt", name),
        fmt::format(
            "  cmake -S {0} -B {0}/build && cmake --build {0}/build\n  foray check {0}/build/{0}.so\n", name),
        name + "/build"};
}

Scaffold write_python(const std::string& kind, const std::string& name) {
    const std::string text = replaced(template_text(kind + ".py"), "@NAME@", name);
    if (text.empty()) throw InputError("a chess agent must be written in C++");
    const std::string file = name + ".py";
    std::error_code error;
    if (fs::exists(fs::symlink_status(file, error)))
        throw InputError(file + " exists already, and nothing is ever overwritten");
    if (!(std::ofstream(file) << text << std::flush)) {
        fs::remove(file, error);
        throw InputError("cannot write " + file);
    }
    return {file, "  foray check " + file + '\n', file};
}

Exit scaffold(const Arguments& arguments) {
    const Option kinds{.name = "kind",
                       .type = OptionType::choice,
                       .choices = {"piece", "heuristic", "searcher", "world", "agent"}};
    const std::string kind = host::checked_value(kinds, arguments.operands()[0], "the kind");
    std::string name = arguments.operands()[1];
    if (arguments.has("python") && name.ends_with(".py")) name.erase(name.rfind('.'));
    check_file_name(name);

    const bool is_taken = !arguments.registry().matches(kind, name).empty();
    const Scaffold made = arguments.has("python") ? write_python(kind, name) : write_cpp(kind, name);
    const std::string spelling = is_taken ? fmt::format("{0}/{0}", name) : name;
    if (is_taken) warn(fmt::format("there is a {} called {} already, so yours is {}", kind, name, spelling));
    print("Wrote {}. Next:\n\n{}  {} --plugin {}\n", made.files, made.preparation,
          replaced(first_uses().at(kind), "@NAME@", spelling), made.plugin);
    return Exit::done;
}

}  // namespace

Command new_command() {
    return {.name = "new",
            .summary = "Write a small working plugin project to start from",
            .operands = "piece|heuristic|searcher|world|agent NAME",
            .min_operands = 2,
            .max_operands = 2,
            .flags = {{"python", "", "write the one file NAME.py instead, which needs no compiler"}},
            .details = "It makes the folder NAME, whose CMake project builds NAME.so. An agent plays chess.",
            .examples = {"foray new heuristic mine", "foray new heuristic mine --python"},
            .run = scaffold};
}

}  // namespace foray::app
