// Runs the `$ ` lines of every ```console block of the manual, and compares the output that the page shows.
// Follows its links too.
#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>

#include <regex>
#include <set>
#include <sstream>

using namespace foray;
using namespace foray::test;
namespace fs = std::filesystem;

namespace {

struct Example {
    std::string command;
    std::vector<std::string> output;
};

std::set<fs::path> pages() {
    std::set<fs::path> found{source_path("README.md"), source_path("CHANGELOG.md")};
    for (const fs::directory_entry& file : fs::directory_iterator(source_path("docs"))) {
        if (file.path().extension() == ".md") found.insert(file.path());
    }
    return found;
}

std::vector<Example> examples_of(const fs::path& page) {
    std::vector<Example> examples;
    std::istringstream lines(read_file(page));
    bool is_console = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            is_console = line == "```console";
        } else if (is_console && line.starts_with("$ ")) {
            examples.push_back({line.substr(2), {}});
        } else if (is_console && examples.back().command.ends_with('\\')) {
            examples.back().command += '\n' + line;
        } else if (is_console) {
            examples.back().output.push_back(line);
        }
    }
    return examples;
}

/// Without what differs from run to run: times, sizes, paths, alignment, and the title of the set-up column,
/// which a table has only if some set-up took long.
std::string steady(const std::string& line) {
    static const std::regex measured(
        R"re([0-9.,]+ (µs|ms|s|B|KiB|MiB)\b|(seconds|bytes)": ?[0-9.e-]+|/\S*\.so\b|-{3,}|set-up)re");
    return joined(split(std::regex_replace(line, measured, " ")), " ");
}

/// The first shown line that the output lacks, in order. What follows `…` on a line is left out.
std::string first_missing(const std::vector<std::string>& shown, std::string_view output) {
    const std::vector<std::string_view> lines = split(output, "\n");
    auto next = lines.begin();
    for (const std::string& line : shown) {
        const std::size_t cut = line.find("…");
        const std::string wanted = steady(line.substr(0, cut));
        if (wanted.empty()) continue;
        next = std::find_if(next, lines.end(), [&](std::string_view each) {
            const std::string actual = steady(std::string(each));
            return cut == std::string::npos ? actual == wanted : actual.starts_with(wanted);
        });
        if (next++ == lines.end()) return line;
    }
    return {};
}

/// What may follow `#` in a link to the page: its headings, spelled as GitHub does.
std::set<std::string> anchors_of(const fs::path& page) {
    static const std::regex heading("#+ (.*)");
    static const std::regex punctuation("[!-,./:-@[-^`{-~]");
    std::set<std::string> anchors;
    std::istringstream lines(read_file(page));
    bool is_code = false;
    for (std::string line; std::getline(lines, line);) {
        is_code ^= line.starts_with("```");
        std::smatch match;
        if (is_code || !line.starts_with('#') || !std::regex_match(line, match, heading)) continue;
        std::string anchor = lowered(std::regex_replace(match.str(1), punctuation, ""));
        std::ranges::replace(anchor, ' ', '-');
        anchors.insert(anchor);
    }
    return anchors;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_manual_shows_what_the_programs_do) {
    std::size_t examples_run = 0;
    for (const fs::path& page : pages()) {
        const TemporaryFolder folder;
        fs::copy(source_path("examples"), folder.path("examples"), fs::copy_options::recursive);
        for (const auto& [command, shown] : examples_of(page)) {
            const Finished finished =
                run({"bash", "-c", "cd \"$0\" && PATH=$1:$PATH && exec 2>&1\n" + command, folder.path(),
                     build_path("bin")});
            const std::string missing = first_missing(shown, finished.out);
            // An example may fail only where the page shows how.
            const bool is_right = missing.empty() && (finished.exit_code == 0 || !shown.empty());
            BOOST_TEST(is_right, page.filename().string()
                                     << ": $ " << command << "\nlacks: " << missing << "\nprinted:\n"
                                     << finished.out);
            ++examples_run;
        }
    }
    BOOST_TEST(examples_run > 0U);
}

BOOST_AUTO_TEST_CASE(links_lead_to_a_file_and_a_heading) {
    const std::regex link(R"(\]\(([^):# ]*)(?:#([^) ]*))?\))");
    std::size_t anchors_followed = 0;
    for (const fs::path& page : pages()) {
        const std::string text = read_file(page);
        for (std::sregex_iterator match(text.begin(), text.end(), link); match != std::sregex_iterator();
             ++match) {
            const fs::path target = match->str(1).empty() ? page : page.parent_path() / match->str(1);
            const bool has_anchor = (*match)[2].matched;
            const bool is_right =
                fs::exists(target) && (!has_anchor || anchors_of(target).contains(match->str(2)));
            BOOST_TEST(is_right, page.filename().string() << " has the broken link " << match->str());
            anchors_followed += has_anchor ? 1 : 0;
        }
    }
    BOOST_TEST(anchors_followed > 0U);
}

BOOST_AUTO_TEST_CASE(the_readme_lists_every_page) {
    const std::string readme = read_file(source_path("README.md"));
    for (const fs::path& page : pages()) {
        const std::string path = fs::relative(page, source_path("."));
        BOOST_TEST((path == "README.md" || contains(readme, '(' + path + ')')),
                   path << " is not in the README");
    }
}
