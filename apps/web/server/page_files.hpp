#pragma once

#include "server/reply.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace foray::web {

/// By the path of their URL. They are all read at the start, so that a request never reaches the disk.
using PageFiles = std::map<std::string, Reply>;

PageFiles read_page_files(const std::filesystem::path& folder);

}  // namespace foray::web
