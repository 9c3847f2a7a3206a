#pragma once

#include <map>
#include <string>
#include <vector>

namespace foray::app {

/// Keeps a command from writing over what it reads or has written, under any spelling or link.
class FilesInUse {
public:
    /// `-` is the file behind standard input.
    explicit FilesInUse(const std::vector<std::string>& inputs);

    /// Adds the file that `--flag` writes. Throws InputError if it is in use.
    void claim(const std::string& flag, const std::string& path);
    /// The same for a flag that takes no `-`, and whose folder must exist. Returns the path.
    const std::string& claim_file(const std::string& flag, const std::string& path);

private:
    std::map<std::string, std::string> names_;  ///< As the user knows them, by identity.
};

}  // namespace foray::app
