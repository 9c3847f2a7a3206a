#pragma once

#include "common/supervision.hpp"

#include <optional>
#include <string>

// The flags that pose a problem , for every command that takes them.
namespace foray::app {

Flags problem_flags();

/// The world and the options that the flags give. Without a file or `--world` it is a board.
host::InputSpec posed_by_flags(const Arguments& arguments, bool has_file);
/// The same, on this file if there is one.
host::InputSpec input_spec(const Arguments& arguments, const std::optional<std::string>& file);

/// What the problem flags and the FILE operand ask for.
host::InputSpec requested_input(const Arguments& arguments);

}  // namespace foray::app
