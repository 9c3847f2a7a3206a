#include "saved_games.hpp"

#include "common/command.hpp"
#include "common/output.hpp"
#include "pgn/writer.hpp"
#include "text/atomic_file.hpp"
#include "text/environment.hpp"

#include <foray/text.hpp>

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <utility>

namespace foray::chess {
namespace {

namespace fs = std::filesystem;

/// Larger than any one game.
constexpr std::uintmax_t largest_save = 1 << 24;

fs::path save_folder() {
    const fs::path own = host::user_folder("XDG_STATE_HOME", ".local/state");
    return own.empty() ? "." : own / "chess";
}

/// Whatever the order of the lines, since releases differ in that of the tags.
std::size_t hash_of(const std::string& text) {
    std::vector<std::string_view> lines = split(text, "\n");
    std::ranges::sort(lines);
    return std::hash<std::string>()(joined(lines, "\n"));
}

/// The bytes of a file that could be a saved game.
std::optional<std::string> saved_text(const std::string& path) {
    std::error_code error;
    if (fs::file_size(path, error) > largest_save || error) return std::nullopt;
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
}

}  // namespace

std::string new_save_file(std::string_view kind) {
    std::error_code ignored;  // opening the file will tell
    fs::create_directories(save_folder(), ignored);
    const std::time_t now = std::time(nullptr);
    const std::string stem = fmt::format("{}-{:%Y%m%d-%H%M%S}", kind, *std::localtime(&now));
    for (int number = 1;; ++number) {
        std::string path =
            save_folder() / (stem + (number == 1 ? "" : '-' + std::to_string(number)) + ".pgn");
        if (std::FILE* file = std::fopen(path.c_str(), "wx")) {
            std::fclose(file);
            return path;
        }
        if (errno != EEXIST) throw InputError(path + ": cannot be written: " + std::strerror(errno));
    }
}

std::string latest_save_file(std::string_view kind) {
    std::error_code error;
    fs::path latest;
    for (const fs::path& path : fs::directory_iterator(save_folder(), error)) {
        if (!path.filename().string().starts_with(kind) || path.extension() != ".pgn") continue;
        if (latest.empty() || fs::last_write_time(path, error) > fs::last_write_time(latest, error))
            latest = path;
    }
    return latest;
}

void set_aside(host::AtomicFile& successor) {
    successor.sync();
    const std::string& path = successor.path();
    std::error_code error;
    if (fs::file_size(path, error) == 0 || error) return;
    const std::string file = fs::is_symlink(path) ? fs::canonical(path).string() : path;
    std::string backup = file + ".bak";
    for (int number = 2; fs::exists(backup); ++number) backup = fmt::format("{}.{}.bak", file, number);
    if (fs::create_hard_link(file, backup, error); error) fs::copy_file(file, backup, error);
    if (error) {
        std::remove(backup.c_str());
        throw InputError(backup + ": cannot be written: " + error.message());
    }
    app::warn(fmt::format("what {} held before is now in {}", path, backup));
}

bool holds_only(const std::string& path, const GameRecord& record) {
    const std::optional<std::string> text = saved_text(path);
    return text && hash_of(*text) == hash_of(write_pgn(record));
}

Autosave::Autosave(std::string path, bool saves_unasked, const GameRecord& origin)
    : path_(std::move(path)),
      path_was_chosen_(!path_.empty()),
      saves_unasked_(saves_unasked),
      own_texts_{hash_of(write_pgn(origin))} {}

void Autosave::begin(const GameRecord& record) {
    latest_text_ = write_pgn(record);
    // An old file stays until there is something to save, since it may be the one that `load` is about to
    // read.
    const bool is_occupied = fs::is_regular_file(path_) && !fs::is_empty(path_);
    if (!path_.empty() && (!is_occupied || !record.game.moves().empty())) write_to("", record);
}

void Autosave::update(const GameRecord& record) {
    if (path_.empty() && !saves_unasked_) return;
    if (std::string text = write_pgn(record); std::exchange(latest_text_, text) == text) return;
    try {
        const bool is_new = path_.empty();
        write_to("", record);
        if (is_new)
            app::print("Every move is saved in {}\n", path_);  // now, since Ctrl-C leaves no time to say it
    } catch (const InputError& error) {
        is_saved_ = false;
        app::warn(std::string("the game is not saved: ") + error.what());
    }
}

std::string Autosave::write_to(const std::string& path, const GameRecord& record) {
    if (path.empty() && path_.empty()) path_ = new_save_file("game");
    const std::string& target = path.empty() ? path_ : path;
    const std::string text = write_pgn(record);
    own_texts_.insert(hash_of(text));
    host::AtomicFile file(target);
    file.write(text);
    if (const auto old = saved_text(target); !old || !own_texts_.contains(hash_of(*old))) set_aside(file);
    file.commit();
    is_saved_ |= target == path_;
    return target;
}

void Autosave::change_game(const GameRecord& origin) {
    if (!path_was_chosen_) path_.clear();
    is_saved_ = false;
    own_texts_ = {hash_of(write_pgn(origin))};
}

}  // namespace foray::chess
