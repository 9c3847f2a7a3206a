#include "server/page_files.hpp"

#include <fstream>
#include <iterator>

namespace foray::web {

PageFiles read_page_files(const std::filesystem::path& folder) {
    const std::map<std::string, std::string> media_types{{".html", "text/html; charset=utf-8"},
                                                         {".css", "text/css"},
                                                         {".js", "text/javascript"},
                                                         {".svg", "image/svg+xml"},
                                                         {".txt", "text/plain; charset=utf-8"}};
    PageFiles files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const auto type = media_types.find(entry.path().extension());
        if (type == media_types.end()) continue;
        const std::string name = entry.path().lexically_relative(folder);
        std::ifstream stream(entry.path(), std::ios::binary);
        files[name == "index.html" ? "/" : '/' + name] = {
            200, {std::istreambuf_iterator(stream), {}}, type->second};
    }
    return files;
}

}  // namespace foray::web
