#include "loader/plugin_folders.hpp"

#include "loader/piece_file.hpp"
#include "loader/python_file.hpp"
#include "text/environment.hpp"
#include "text/text_stream.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace foray::host {
namespace {

namespace fs = std::filesystem;

void load_file(Registry& registry, const std::string& path, const Vet& vet, bool is_shipped) {
    std::error_code absent;
    const std::string library = fs::canonical(path, absent);
    if (registry.libraries().contains(library)) return;
    registry.add(library,
                 is_piece_file(path) ? read_pieces(read_text(path), registry) : load_library(path, vet),
                 is_shipped);
}

void load_folder(Registry& registry, const std::string& path, const Warn& warn, const Vet& vet,
                 bool is_shipped) {
    std::error_code error;
    std::set<std::pair<bool, std::string>> files;  // libraries first, as they may hold the pieces' notation
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
        const bool holds_pieces = is_piece_file(entry.path());
        if (holds_pieces || entry.path().extension() == ".so" || is_python_plugin(entry.path()))
            files.emplace(holds_pieces, entry.path());
    }
    if (error) warn("cannot list the plugin folder " + path + ": " + error.message());
    for (const auto& [holds_pieces, file] : files) {
        try {
            load_file(registry, file, vet, is_shipped);
        } catch (const std::runtime_error& fault) {
            warn(fault.what());
        }
    }
}

}  // namespace

void load_plugins(Registry& registry, const std::string& path, const Warn& warn, const Vet& vet) {
    std::error_code absent;
    fs::is_directory(path, absent) ? load_folder(registry, path, warn, vet, false)
                                   : load_file(registry, path, vet, false);
}

Registry load_shipped_plugins(const Warn& warn) {
    Registry registry;
    if (std::error_code absent; fs::exists(shipped_plugin_folder(), absent))
        load_folder(registry, shipped_plugin_folder(), warn, {}, true);
    return registry;
}

Registry load_standard_plugins(const std::vector<std::string>& extra_paths, const Warn& warn,
                               const Vet& vet) {
    Registry registry = load_shipped_plugins(warn);
    const bool lacks_shipped = registry.components().empty();
    std::error_code absent;
    if (const fs::path own = user_folder("XDG_DATA_HOME", ".local/share");
        !own.empty() && fs::is_directory(own / "plugins", absent))
        load_plugins(registry, own / "plugins", warn, vet);
    const std::string search_path = environment("FORAY_PLUGIN_PATH");
    for (const std::string_view path : split(search_path, ":")) {
        if (fs::exists(path, absent)) {
            load_plugins(registry, std::string(path), warn, vet);
        } else {
            warn(fmt::format("FORAY_PLUGIN_PATH names {}, which does not exist", path));
        }
    }
    for (const std::string& path : extra_paths) {
        const std::size_t before = registry.libraries().size();
        load_plugins(registry, path, warn, vet);
        if (fs::is_directory(path, absent) && registry.libraries().size() == before) {
            warn("no new plugins directly in the folder " + path);
        }
    }
    if (!lacks_shipped) return registry;
    const std::string complaint = "the shipped plugins are missing: there are none in " +
                                  shipped_plugin_folder() + ", which must be installed beside libforay";
    if (registry.components().empty()) throw PluginError(complaint);
    warn(complaint);
    return registry;
}

std::string shipped_plugin_folder() {
    return fs::path(framework_library()).parent_path() / "foray" / "plugins";
}

}  // namespace foray::host
