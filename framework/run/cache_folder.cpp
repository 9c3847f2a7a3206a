#include "run/cache_folder.hpp"

#include "text/environment.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace foray::host {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".preprocessing";
constexpr std::size_t fingerprint_digits = 32;

std::uintmax_t chosen_limit() {
    constexpr double default_mebibytes = 2048;
    const std::string text = environment("FORAY_CACHE_LIMIT");
    const std::optional<double> mebibytes = text.empty() ? default_mebibytes : parse_number<double>(text);
    if (!mebibytes || *mebibytes < 0)
        throw InputError("FORAY_CACHE_LIMIT is " + in_quotes(text) +
                         ", but must be a number of MiB, or 0 for no cache");
    return static_cast<std::uintmax_t>(std::min(*mebibytes, 1e12) * (1U << 20U));
}

struct Entry {
    fs::file_time_type used;
    std::uintmax_t bytes;
    fs::path path;
};

/// The finished files, the most recently used first. Deletes the drafts and locks of processes that died.
std::vector<Entry> swept_entries(const fs::path& folder) {
    std::vector<Entry> entries;
    std::error_code failure;
    for (fs::directory_iterator file(folder, failure); !failure && file != end(file);
         file.increment(failure)) {
        const std::string name = file->path().filename();
        if (name.find(extension) != fingerprint_digits) continue;
        std::error_code gone;
        Entry entry{file->last_write_time(gone), file->file_size(gone), file->path()};
        if (gone) continue;
        if (name.ends_with(extension)) {
            entries.push_back(std::move(entry));
        } else if (fs::file_time_type::clock::now() - entry.used > std::chrono::minutes(10)) {
            fs::remove(entry.path, gone);
        }
    }
    std::ranges::sort(entries, std::greater{}, &Entry::used);
    return entries;
}

}  // namespace

std::optional<CacheFolder> CacheFolder::chosen() {
    const std::uintmax_t limit = chosen_limit();
    const fs::path folder = user_folder("XDG_CACHE_HOME", ".cache");
    if (limit == 0 || folder.empty()) return std::nullopt;
    std::error_code costs_only_time;
    fs::create_directories(folder, costs_only_time);
    return CacheFolder(folder, limit);
}

fs::path CacheFolder::file_for(Hash fingerprint) const {
    return path_ / fmt::format("{:016x}{:016x}{}", fingerprint[0], fingerprint[1], extension);
}

bool CacheFolder::make_room(std::uintmax_t bytes) const {
    const bool fits = bytes <= limit_;
    std::uintmax_t total = fits ? bytes : 0;
    std::size_t count = 1;
    for (const Entry& entry : swept_entries(path_)) {
        total += entry.bytes;
        std::error_code failure;
        if (++count > most_files || total > limit_) fs::remove(entry.path, failure);
        if (failure) return false;
    }
    return fits;
}

}  // namespace foray::host
