#include "common/command.hpp"

#include "common/output.hpp"
#include "isolation/libraries.hpp"
#include "loader/plugin_folders.hpp"
#include "registry/hidden_names.hpp"
#include "registry/option_check.hpp"

#include <fmt/format.h>

namespace foray::app {

Flag format_flag(const std::vector<std::string>& choices) {
    return {.name = "format",
            .value = "FORMAT",
            .help = joined(choices, ", "),
            .fallback = choices.at(0),
            .choices = choices};
}

Arguments::Arguments(const Flags& accepted, Values typed, std::vector<std::string> operands)
    : flags_(std::move(typed)), operands_(std::move(operands)) {
    for (const Flag& flag : accepted) {
        was_typed_[flag.name] = has(flag.name);
        if (!flag.fallback.empty()) flags_.try_emplace(flag.name, std::vector{flag.fallback});
    }
}

const std::string& Arguments::text(const std::string& flag) const {
    const auto found = flags_.find(flag);
    if (found == flags_.end() || found->second.empty()) throw InputError("--" + flag + " is required");
    return found->second.back();
}

std::vector<std::string> Arguments::list(const std::string& flag) const {
    const auto found = flags_.find(flag);
    return found == flags_.end() ? std::vector<std::string>{} : found->second;
}

std::int64_t Arguments::integer(const std::string& flag, double minimum, double maximum) const {
    const Option option{.name = flag, .type = OptionType::integer, .minimum = minimum, .maximum = maximum};
    return *parse_number<std::int64_t>(host::checked_value(option, text(flag), "--" + flag));
}

double Arguments::real(const std::string& flag, double minimum, double maximum) const {
    const Option option{.name = flag, .type = OptionType::real, .minimum = minimum, .maximum = maximum};
    return *parse_number<double>(host::checked_value(option, text(flag), "--" + flag));
}

void Arguments::heed_reserved_output() {
    for (auto& [flag, values] : flags_)
        std::ranges::transform(values, values.begin(), heeding_reserved_output);
}

const host::Registry& Arguments::registry() const {
    if (registry_) return *registry_;
    registry_ = std::make_shared<const host::Registry>(
        host::load_standard_plugins(list("plugin"), warn, host::try_loading));
    std::vector<std::string> typed = operands_;
    for (const auto& [flag, values] : flags_) {
        if (flag != "plugin" && was_typed(flag)) typed.insert(typed.end(), values.begin(), values.end());
    }
    std::ranges::for_each(host::hidden_name_warnings(*registry_, typed), warn);
    return *registry_;
}

void warn(const std::string& message) {
    fmt::print(stderr, "warning: {}\n", message);
}

}  // namespace foray::app
