#include "experiments/result_file.hpp"

#include "experiments/result_reader.hpp"
#include "text/atomic_file.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace foray::experiments {
namespace {

InputError unwritable(const std::string& path, int error) {
    return InputError(path + ": cannot be written: " + std::strerror(error));
}

InputError in_use(const std::string& path) {
    return InputError(path +
                      ": another process is writing to it; give each its own file, and report on both");
}

/// Patient for a moment, because a writer that was just killed may not have let go yet.
bool lock(int descriptor, const std::string& path, const host::Warn& warn) {
    for (int tries = 0; tries < 20; ++tries) {
        if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return true;
        if (errno != EWOULDBLOCK) {
            warn(path + ": this file system has no locks, so a second writer would go unnoticed");
            return true;
        }
        ::usleep(10'000);
    }
    return false;
}

bool ends_a_line(int descriptor, off_t size) {
    char last = '\n';
    return size == 0 || (::pread(descriptor, &last, 1, size - 1) == 1 && last == '\n');
}

}  // namespace

ResultFile::ResultFile(std::string path, host::Warn warn) : path_(std::move(path)), warn_(std::move(warn)) {
    open_and_lock();
}

ResultFile::~ResultFile() {
    close();
}

void ResultFile::close() {
    ::close(std::exchange(descriptor_, -1));
}

void ResultFile::open_and_lock() {
    descriptor_ = ::open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    struct stat opened {};
    if (descriptor_ < 0 || ::fstat(descriptor_, &opened) != 0) throw unwritable(path_, errno);
    is_regular_ = S_ISREG(opened.st_mode);
    if (!is_regular_) return;
    // Another writer may have replaced the file between our opening and locking it.
    struct stat named {};
    if (!lock(descriptor_, path_, warn_) || ::stat(path_.c_str(), &named) != 0 ||
        named.st_ino != opened.st_ino) {
        close();
        throw in_use(path_);
    }
    size_ = named.st_size;
}

void ResultFile::review(const std::function<std::string(StoredRecord)>& sift) {
    if (!is_regular_) return;
    std::vector<std::size_t> stale_lines;
    std::map<std::string, std::size_t> reasons;
    ResultReader reader(path_);
    while (std::optional<StoredRecord> stored = reader.next()) {
        const std::string reason = sift(std::move(*stored));
        if (reason.empty()) continue;
        stale_lines.push_back(reader.line_number());
        ++reasons[reason];
    }
    const bool is_plain = std::cmp_equal(reader.plain_bytes(), size_) && ends_a_line(descriptor_, size_);
    if (is_plain && stale_lines.empty() && !reader.torn_line()) return;

    rewrite(stale_lines, reader.torn_line().value_or(0));
    if (reader.torn_line()) warn_(fmt::format("{}:{}: removed a torn last line", path_, *reader.torn_line()));
    for (const auto& [reason, count] : reasons)
        warn_(fmt::format("{0}: moved {1} to {0}.stale, because {2}", path_, counted(count, "record"),
                          printable(reason)));
}

void ResultFile::rewrite(const std::vector<std::size_t>& stale_lines, std::size_t torn_line) {
    std::string kept;
    std::string stale;
    kept.reserve(size_);
    host::TextStream stream(path_);
    for (std::string_view line; stream.next_line(line);) {
        if (trimmed(line).empty() || stream.line_number() == torn_line) continue;
        const bool is_stale =
            std::binary_search(stale_lines.begin(), stale_lines.end(), stream.line_number());
        (is_stale ? stale : kept).append(trimmed(line)) += '\n';
    }
    if (!stale.empty()) {
        // First, so that a kill in between leaves a record twice rather than nowhere.
        ResultFile attic(path_ + ".stale", warn_);
        attic.review([](const StoredRecord& /*stored*/) { return ""; });
        attic.append(stale);
        attic.finish();
    }
    host::replace_file(path_, kept);
    close();
    open_and_lock();
    if (!std::cmp_equal(size_, kept.size())) throw in_use(path_);
}

void ResultFile::append(const std::string& line) {
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(written);
        } else if (const int error = errno; error != EINTR) {
            // If this fails too, the next review removes the torn line.
            [[maybe_unused]] const int ignored = ::ftruncate(descriptor_, size_);
            throw InputError(unwritable(path_, error).what() +
                             std::string("; the records so far are kept, and the same command carries on"));
        }
    }
    size_ += static_cast<off_t>(line.size());
}

void ResultFile::finish() const {
    if (is_regular_ && ::fdatasync(descriptor_) != 0 && errno != EINVAL) throw unwritable(path_, errno);
}

}  // namespace foray::experiments
