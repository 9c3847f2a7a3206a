#include "common/files_in_use.hpp"

#include "text/atomic_file.hpp"

#include <foray/errors.hpp>
#include <foray/text.hpp>

#include <fmt/format.h>

#include <sys/stat.h>

namespace foray::app {
namespace {

/// What all names of one file share: its place, which holds before it exists too, and its inode. Nothing for
/// a device or pipe, which holds nothing to lose.
std::vector<std::string> identities_of(const std::string& path) {
    struct stat file {};
    if (::stat(path.c_str(), &file) != 0) return {host::link_target(path)};
    if (!S_ISREG(file.st_mode)) return {};
    return {host::link_target(path), fmt::format("{}:{}", file.st_dev, file.st_ino)};
}

}  // namespace

FilesInUse::FilesInUse(const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        const bool is_standard = input == "-";
        for (std::string& identity : identities_of(is_standard ? "/dev/stdin" : input))
            names_.emplace(std::move(identity), is_standard ? "the file on standard input" : input);
    }
}

void FilesInUse::claim(const std::string& flag, const std::string& path) {
    for (std::string& identity : identities_of(path)) {
        const auto [entry, is_new] =
            names_.emplace(std::move(identity), fmt::format("{} of --{}", path, flag));
        if (!is_new) throw InputError(fmt::format("--{} would overwrite {}", flag, entry->second));
    }
}

const std::string& FilesInUse::claim_file(const std::string& flag, const std::string& path) {
    claim(flag, path);
    std::error_code ignored;
    const std::filesystem::path folder = host::link_target(path).parent_path();
    if (path == "-" || std::filesystem::is_directory(path, ignored) ||
        !std::filesystem::is_directory(folder, ignored))
        throw InputError(
            fmt::format("--{} needs a file in a folder that exists, not {}", flag, in_quotes(path)));
    return path;
}

}  // namespace foray::app
