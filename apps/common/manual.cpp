#include "common/manual.hpp"

#include "common/command_line.hpp"
#include "loader/library_loader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

/// Text that roff prints as it stands, so that commands can be copied from the page.
std::string roff_escaped(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (letter == '.' && (result.empty() || result.back() == '\n')) result += "\\&";
        switch (letter) {
            case '\\':
                result += "\\e";
                break;
            case '-':
                result += "\\-";
                break;
            case '\'':
                result += "\\(aq";
                break;
            default:
                result += letter;
        }
    }
    return result;
}

std::string flag_entry(const Flag& flag) {
    std::string entry = ".TP\n";
    if (flag.letter != 0) entry += fmt::format("\\fB\\-{}\\fR, ", flag.letter);
    entry += fmt::format("\\fB\\-\\-{}\\fR", roff_escaped(flag.name));
    if (!flag.value.empty()) entry += fmt::format(" \\fI{}\\fR", roff_escaped(flag.value));
    return entry + '\n' + roff_escaped(flag_help(flag)) + '\n';
}

std::string describe(const Command& command, const std::string& invocation) {
    std::string text = roff_escaped(command.summary) + '\n';
    if (command.run) {
        text += fmt::format(".PP\n\\fB{}\\fR [\\fIOPTIONS\\fR] {}\n", roff_escaped(invocation),
                            roff_escaped(command.operands));
        for (const Flag& flag : command.flags) text += flag_entry(flag);
    }
    // Details may hold a table, so their lines are kept.
    if (!command.details.empty()) text += ".PP\n.nf\n" + roff_escaped(command.details) + "\n.fi\n";
    if (!command.examples.empty())
        text += ".PP\nExamples:\n.IP\n.EX\n" + roff_escaped(joined(command.examples, "\n")) + "\n.EE\n";
    for (const Command& each : command.subcommands) {
        const std::string longer = invocation + ' ' + each.name;
        text += ".SS " + roff_escaped(longer) + '\n' + describe(each, longer);
    }
    return text;
}

}  // namespace

std::string man_page(const Command& program) {
    std::string title = program.name;
    std::transform(title.begin(), title.end(), title.begin(),
                   [](unsigned char each) { return std::toupper(each); });
    std::string page = fmt::format(
        ".\\\" -*- coding: UTF-8 -*-\n.TH {} 1 \"\" \"Foray {}\"\n.ad l\n.nh\n.SH NAME\n{} \\- {}\n.SH "
        "SYNOPSIS\n"
        "\\fB{}\\fR {}[\\fIOPTIONS\\fR] {}\n.SH DESCRIPTION\n",
        roff_escaped(title), host::version(), program.name, roff_escaped(program.summary),
        roff_escaped(program.name), program.subcommands.empty() ? "" : "\\fICOMMAND\\fR ",
        roff_escaped(program.operands));
    page += describe(program, program.name) + ".SH COMMON OPTIONS\n";
    for (const Flag& flag : all_flags({})) page += flag_entry(flag);
    return page +
           ".SH ENVIRONMENT\n.TP\n.B FORAY_PLUGIN_PATH\nMore plugin files or folders, separated by colons.\n"
           ".SH FILES\n.TP\n.I $XDG_DATA_HOME/foray/plugins\nYour own plugins; by default\n"
           ".IR \\(ti/.local/share/foray/plugins .\n";
}

}  // namespace foray::app
