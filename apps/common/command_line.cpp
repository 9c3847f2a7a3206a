#include "common/command_line.hpp"

#include "registry/option_check.hpp"
#include "text/suggest.hpp"

#include <fmt/format.h>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include <algorithm>
#include <sstream>

namespace foray::app {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

po::options_description describe(const Flags& flags) {
    po::options_description options("Options", help_width, help_width * 2 / 3);
    for (const Flag& flag : flags) {
        const std::string names = flag.letter != 0 ? flag.name + ',' + flag.letter : flag.name;
        const std::string help = flag_help(flag);
        if (flag.value.empty()) {
            options.add_options()(names.c_str(), help.c_str());
        } else {
            options.add_options()(names.c_str(), po::value<std::string>()->value_name(flag.value),
                                  help.c_str());
        }
    }
    return options;
}

std::vector<po::option> tokenise(const Flags& flags, const std::vector<std::string>& words) {
    // Guessing would let a flag added later change what an abbreviation in someone's script means.
    constexpr int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        const po::options_description options = describe(flags);
        return po::command_line_parser(words).options(options).style(style).run().options;
    } catch (const po::unknown_option& error) {
        std::vector<std::string> names;
        for (const Flag& flag : flags) names.push_back("--" + flag.name);
        const std::string typed = error.get_option_name();
        throw InputError("unknown option " + in_quotes(typed) +
                         host::did_you_mean(typed.substr(0, typed.find('=')), names));
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
}

}  // namespace

std::string flag_help(const Flag& flag) {
    return flag.fallback.empty() ? flag.help : flag.help + " (default: " + flag.fallback + ')';
}

Flags all_flags(const Command& command) {
    return command.flags + Flags{{.name = "plugin",
                                  .value = "PATH",
                                  .help = "load more plugins from a file or folder",
                                  .repeats = true},
                                 {.name = "help", .value = "", .help = "show this help", .letter = 'h'}};
}

Arguments parse_command_line(const Command& command, const std::vector<std::string>& words) {
    const Flags flags = all_flags(command);
    Arguments::Values values;
    std::vector<std::string> operands;
    for (const po::option& option : tokenise(flags, words)) {
        if (option.string_key.empty()) {
            operands.insert(operands.end(), option.value.begin(), option.value.end());
            continue;
        }
        const Flag& flag = *std::find_if(flags.begin(), flags.end(),
                                         [&](const Flag& each) { return each.name == option.string_key; });
        std::vector<std::string>& given = values[flag.name];
        if (!given.empty() && !flag.repeats) throw InputError("--" + flag.name + " is given twice");
        const Option rule{.name = flag.name,
                          .type = flag.choices.empty() ? OptionType::text : OptionType::choice,
                          .choices = flag.choices};
        for (const std::string& value : option.value)
            given.push_back(host::checked_value(rule, value, "--" + flag.name));
    }
    return {flags, std::move(values), std::move(operands)};
}

std::string help_text(const Command& command, const std::string& invocation) {
    std::ostringstream help;
    help << command.summary << "\n\nUsage: " << invocation;
    if (command.subcommands.empty()) {
        help << " [OPTIONS]" << (command.operands.empty() ? "" : " ") << command.operands << "\n\n"
             << describe(all_flags(command));
    } else {
        help << " COMMAND [OPTIONS]\n\nCommands:\n";
        for (const Command& each : command.subcommands)
            help << fmt::format("  {:<12}{}\n", each.name, each.summary);
        help << "\n'" << invocation << " COMMAND --help' shows a command's options.\n";
    }
    if (!command.details.empty()) help << '\n' << command.details << '\n';
    if (!command.examples.empty()) help << "\nExamples:\n  " << joined(command.examples, "\n  ") << '\n';
    return help.str();
}

}  // namespace foray::app
