#include "common/program.hpp"
#include "loader/plugin_folders.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

namespace foray::app {
namespace {

void require(const std::filesystem::path& file, std::string_view part, std::string_view need) {
    if (std::filesystem::exists(file)) return;
    throw InputError(
        fmt::format("this Foray was built without {}, which needs {}. In a checkout, './dev run serve' "
                    "sets it up and starts it, and './dev build' builds it for installing",
                    part, need));
}

/// Becomes the server, which is a program of its own.
Exit serve(const Arguments& arguments) {
    const std::int64_t port = arguments.integer("port", 0, 65535);
    const auto report_faulty_plugins = [&] {
        arguments.registry();
        return Exit::done;
    };
    if (const Exit exit = supervised("foray", {}, report_faulty_plugins); exit != Exit::done) return exit;
    const std::filesystem::path folder = std::filesystem::path(host::shipped_plugin_folder()).parent_path();
    require(folder / "foray-serve", "the server", "the target foray-serve");
    require(folder / "page" / "index.html", "the page", "Node.js and npm");

    std::vector<std::string> words{folder / "foray-serve", folder / "page", fmt::format("--port={}", port)};
    for (const std::string& path : arguments.list("plugin")) words.push_back("--plugin=" + path);
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
    ::execv(pointers[0], pointers.data());
    throw InputError(fmt::format("cannot start {}: {}", words[0], std::strerror(errno)));
}

}  // namespace

Command serve_command() {
    return {.name = "serve",
            .summary = "Watch searches side by side, and play chess, in a browser",
            .flags = {{.name = "port",
                       .value = "N",
                       .help = "the port on 127.0.0.1; 0 picks a free one",
                       .fallback = "8642"}},
            .examples = {"foray serve", "foray serve --port 0 --plugin my-searcher/build"},
            .run = serve,
            .is_supervised = false};
}

}  // namespace foray::app
