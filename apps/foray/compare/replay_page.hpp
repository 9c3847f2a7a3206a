#pragma once

#include "text/atomic_file.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace foray::app {

/// The HTML file of `--replay`: the built page, with recordings set into it. An older file stays until
/// `finish`.
class ReplayPage {
public:
    /// Where the built page is. Throws InputError, saying what to do, if this Foray has none.
    static std::string blank();

    explicit ReplayPage(const std::string& path) : file_(path) {}

    void add_problem(const std::string& title, const std::string& json);
    /// Of the problems so far.
    std::size_t bytes() const { return problems_.size(); }
    /// `notes` are shown below the replay. Returns the file's size.
    std::size_t finish(const std::vector<std::string>& notes);

private:
    host::AtomicFile file_;
    std::string problems_;
};

/// The text with each absolute path cut down to its last name. Blanks end a path, except in those of `files`.
std::string without_folders(std::string text, const std::vector<std::string>& files);

}  // namespace foray::app
