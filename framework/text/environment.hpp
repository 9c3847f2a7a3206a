#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace foray::host {

/// Empty if the variable is not set.
inline std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// Foray's folder in one of the XDG specification's, such as `XDG_CACHE_HOME` or else `~/.cache`. Empty if
/// the user has none. A relative path counts as none, as it would mean the current folder.
inline std::filesystem::path user_folder(const char* variable, const char* below_home) {
    std::filesystem::path base = environment(variable);
    if (!base.is_absolute()) base = std::filesystem::path(environment("HOME")) / below_home;
    return base.is_absolute() ? base / "foray" : "";
}

}  // namespace foray::host
