#include "compare/replay_page.hpp"

#include "common/escaping.hpp"
#include "loader/plugin_folders.hpp"
#include "text/json_writer.hpp"
#include "text/text_stream.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

namespace foray::app {
namespace {

/// In JSON a `<` can stand only within a string, and without one no text can end the element.
std::string data_element(const std::string& attributes, const std::string& json) {
    std::string element = "<script type=\"application/json\" " + attributes + '>';
    for (const char byte : json) byte == '<' ? element += "\\u003c" : element += byte;
    return element + "</script>\n";
}

}  // namespace

std::string ReplayPage::blank() {
    const auto path = std::filesystem::path(host::shipped_plugin_folder()).parent_path() / "page/replay.html";
    if (std::filesystem::exists(path)) return path;
    throw InputError(
        "--replay needs the browser page, and this Foray was built without it. In a checkout, './dev run "
        "compare ...' builds it with Node.js and npm, and './dev build' builds it for installing");
}

void ReplayPage::add_problem(const std::string& title, const std::string& json) {
    problems_ += data_element(fmt::format("data-problem=\"{}\"", markup_text(title)), json);
}

std::size_t ReplayPage::finish(const std::vector<std::string>& notes) {
    constexpr std::string_view mark = "<!--recordings-->";
    std::string page = host::read_text(blank()).content;
    const std::size_t place = page.find(mark);
    if (place == std::string::npos) throw InputError(blank() + " is damaged; build the page again");
    page.replace(place, mark.size(), problems_ + data_element("id=\"notes\"", host::to_json(notes)));
    file_.write(page);
    file_.commit();
    return page.size();
}

std::string without_folders(std::string text, const std::vector<std::string>& files) {
    std::set<std::string, std::greater<>> folders;  // so that each comes before those that hold it
    for (const std::string& file : files) {
        for (const auto& path :
             {std::filesystem::path(file), std::filesystem::absolute(file), host::link_target(file)}) {
            if (path.is_absolute()) folders.insert(path.parent_path().string() + '/');
        }
    }
    constexpr std::string_view delimiters = " \t\n\"'`=,([";
    for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
        if (at > 0 && text[at - 1] != ':' && delimiters.find(text[at - 1]) == std::string_view::npos)
            continue;
        const auto known = std::ranges::find_if(
            folders, [&](const std::string& folder) { return text.compare(at, folder.size(), folder) == 0; });
        const std::size_t end =
            text.find_first_of(delimiters, at + (known != folders.end() ? known->size() : 0));
        const std::size_t last_slash = text.rfind('/', end);
        if (last_slash > at || known != folders.end()) text.erase(at, last_slash + 1 - at);
    }
    return text;
}

}  // namespace foray::app
