#pragma once

#include "registry/registry.hpp"
#include "run/record.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace foray::app {

enum class Exit { done = 0, no_solution = 1, bad_input = 2, limit = 3, plugin_failed = 4, interrupted = 130 };

struct Flag {
    std::string name;   ///< `format` for `--format`.
    std::string value;  ///< What help calls its value; empty for a switch.
    std::string help;
    char letter = 0;
    std::string fallback = {};
    std::vector<std::string> choices = {};
    bool repeats = false;
};

using Flags = std::vector<Flag>;

inline Flags operator+(Flags left, const Flags& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

/// `--format`, with the first choice as its default.
Flag format_flag(const std::vector<std::string>& choices);

/// A parsed command line. The accessors throw InputError for a value that is missing or out of range.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    Arguments(const Flags& accepted, Values typed, std::vector<std::string> operands);

    const std::vector<std::string>& operands() const { return operands_; }
    const Values& flags() const { return flags_; }
    /// Whether the flag was given or has a default.
    bool has(const std::string& flag) const { return flags_.contains(flag); }
    bool accepts(const std::string& flag) const { return was_typed_.contains(flag); }
    bool was_typed(const std::string& flag) const { return accepts(flag) && was_typed_.at(flag); }
    const std::string& text(const std::string& flag) const;
    std::vector<std::string> list(const std::string& flag) const;
    std::int64_t integer(const std::string& flag, double minimum,
                         double maximum = std::numeric_limits<double>::max()) const;
    double real(const std::string& flag, double minimum,
                double maximum = std::numeric_limits<double>::max()) const;

    /// Once the output is reserved, a value such as /dev/stdout must still lead to it.
    void heed_reserved_output();

    /// The standard plugins and those of `--plugin`, loaded on first use.
    const host::Registry& registry() const;

private:
    Values flags_;
    std::map<std::string, bool> was_typed_;
    std::vector<std::string> operands_;
    mutable std::shared_ptr<const host::Registry> registry_;
};

inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

/// A program or subcommand. Parsing and help come from this description, and every command also takes
/// `--help` and `--plugin`.
struct Command {
    std::string name;
    std::string summary;
    std::string operands = {};  ///< As the usage line shows them: `[FILE]`.
    std::size_t min_operands = 0;
    std::size_t max_operands = 0;
    Flags flags = {};
    std::string details = {};  ///< Shown after the flags.
    std::vector<std::string> examples = {};
    /// May be empty where there are subcommands.
    std::function<Exit(const Arguments&)> run = {};
    std::vector<Command> subcommands = {};
    /// Prints the record of a run that took the command down with it; by default, its message.
    std::function<void(const Arguments&, const host::Record&)> print_loss = {};
    /// False only for what contains its plugins itself, or becomes another program.
    bool is_supervised = true;
};

/// Writes `warning: ...` to standard error.
void warn(const std::string& message);

}  // namespace foray::app
