#include "common/program.hpp"

#include "common/command_line.hpp"
#include "common/completion.hpp"
#include "common/manual.hpp"
#include "common/output.hpp"
#include "common/run_ended.hpp"
#include "common/supervision.hpp"
#include "loader/library_loader.hpp"
#include "text/suggest.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdio>

namespace foray::app {
namespace {

const Command& find_subcommand(const Command& parent, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& each : parent.subcommands) {
        if (each.name == name) return each;
        names.push_back(each.name);
    }
    throw InputError("unknown command " + in_quotes(name) + host::did_you_mean(name, names) +
                     "\ncommands: " + joined(names, ", "));
}

int fail(const std::string& program, Exit exit, const std::string& message) {
    flush_output();
    std::fprintf(stderr, "%s: %s\n", program.c_str(), message.c_str());
    return static_cast<int>(exit);
}

/// Turns what the work throws into a message and an exit code.
template <class Work>
int exit_code_of(const std::string& program, Work work) {
    try {
        const int code = static_cast<int>(work());
        finish_output();
        return code;
    } catch (const RunEnded& ending) {
        return fail(program, ending.exit, ending.what());
    } catch (const PluginError& error) {
        return fail(program, Exit::plugin_failed, error.what());
    } catch (const std::bad_alloc&) {
        return fail(program, Exit::limit, "out of memory");
    } catch (const std::exception& error) {
        return fail(program, Exit::bad_input, error.what());
    } catch (...) {
        return fail(program, Exit::plugin_failed, "a plugin threw an exception of an unknown type");
    }
}

Exit dispatch(const std::string& program, const Command& command, const std::string& invocation,
              std::vector<std::string> words) {
    if (!command.subcommands.empty() && !words.empty() && !words[0].starts_with('-')) {
        const std::string name = words[0];
        words.erase(words.begin());
        if (name != "help")
            return dispatch(program, find_subcommand(command, name), invocation + ' ' + name,
                            std::move(words));
        words.emplace_back("--help");
        return dispatch(program, command, invocation, std::move(words));
    }
    const bool asks_for_help =
        words == std::vector<std::string>{"--help"} || words == std::vector<std::string>{"-h"};
    if (!command.run && !asks_for_help) {
        if (!words.empty())
            throw InputError("the command comes first, and options follow it; see " + invocation + " --help");
        fmt::print(stderr, "{}", help_text(command, invocation));
        return Exit::bad_input;
    }
    Arguments arguments = parse_command_line(command, words);
    if (arguments.has("help")) {
        print("{}", help_text(command, invocation));
        return Exit::done;
    }
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.size() < command.min_operands)
        throw InputError(fmt::format("expected {}; see {} --help", command.operands, invocation));
    if (operands.size() > command.max_operands) {
        throw InputError(fmt::format("unexpected argument {}; see {} --help",
                                     in_quotes(operands[command.max_operands]), invocation));
    }
    if (!command.is_supervised) return command.run(arguments);
    std::function<void(const host::Record&)> print_loss;
    if (command.print_loss) print_loss = std::bind_front(command.print_loss, arguments);
    const auto run = [&] {
        arguments.heed_reserved_output();
        return command.run(arguments);
    };
    return supervised(program, stage_limits(arguments), run, print_loss);
}

}  // namespace

Exit supervised(const std::string& program, const host::StageLimits& limits,
                const std::function<Exit()>& work,
                const std::function<void(const host::Record&)>& print_loss) {
    const auto ending = host::supervise(
        [&] {
            return exit_code_of(program, [&] {
                reserve_output();
                return work();
            });
        },
        limits, warn);
    if (const int* code = std::get_if<int>(&ending)) return static_cast<Exit>(*code);
    const auto& [stage, record] = std::get<host::Loss>(ending);
    if (stage != host::Stage::Kind::unlimited && print_loss) {
        print_loss(record);
    } else if (record.status != host::Status::interrupted) {
        throw RunEnded(record);
    }
    return exit_for(record.status);
}

int run_program(const Command& program, std::vector<std::string> words) {
    std::signal(SIGPIPE, SIG_DFL);  // `| head` ends the program quietly, even if its parent ignores this
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is an error like a full disk
    const std::string first = words.empty() ? "" : words[0];
    const auto complete = [&] {
        for (const std::string& word : completions(program, {words.begin() + 1, words.end()}))
            print("{}\n", word);
        return Exit::done;
    };
    return exit_code_of(program.name, [&] {
        if (first == "--complete") return supervised(program.name, {}, complete);
        if (first != "--version" && first != "--man-page")
            return dispatch(program.name, program, program.name, words);
        print("{}", first == "--version" ? fmt::format("{} {}\n", program.name, host::version())
                                         : man_page(program));
        return Exit::done;
    });
}

Exit exit_for(host::Status status) {
    using enum host::Status;
    switch (status) {
        case solved:
            return Exit::done;
        case unsolvable:
        case incomplete:
            return Exit::no_solution;
        case unsupported:
            return Exit::bad_input;
        case time_limit:
        case memory_limit:
        case node_limit:
            return Exit::limit;
        case interrupted:
            return Exit::interrupted;
        case failed:
            break;
    }
    return Exit::plugin_failed;
}

}  // namespace foray::app
