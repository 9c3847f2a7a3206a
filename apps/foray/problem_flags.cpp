#include "problem_flags.hpp"

#include "registry/option_check.hpp"

namespace foray::app {

Flags problem_flags() {
    return {
        {"piece", "PIECE", "the piece that moves: a name, or betza:STRING"},
        {"from", "SQUARE", "the start: a1 or X,Y"},
        {.name = "to",
         .value = "SQUARE",
         .help = "a target; repeat it to visit several, in any order",
         .repeats = true},
        {"size", "N|WxH", "the board's size (default: 8)"},
        {.name = "blocked",
         .value = "SQUARES",
         .help = "blocked squares of a board: a2,b3 or '0,1;1,2'",
         .repeats = true},
        {"pass-through", "", "blocked squares only forbid landing, and do not stop sliding pieces"},
        {.name = "maps",
         .value = "FOLDER",
         .help = "where else to look for a scenario's maps",
         .repeats = true},
        {"world", "NAME", "the world; by default a file's content decides, and without a file it is a board"},
        {.name = "set",
         .value = "KEY=VALUE",
         .help = "an option of the world; 'foray plugins NAME' lists them",
         .repeats = true},
    };
}

host::InputSpec posed_by_flags(const Arguments& arguments, bool has_file) {
    host::InputSpec spec;
    for (const char* flag : {"piece", "from", "to", "size", "blocked", "maps"}) {
        for (const std::string& value : arguments.list(flag)) spec.options.emplace_back(flag, value);
    }
    if (arguments.has("pass-through")) spec.options.emplace_back("pass-through", "true");
    for (const std::string& assignment : arguments.list("set"))
        spec.options.push_back(host::parse_assignment(assignment));

    if (arguments.has("world")) {
        spec.world = arguments.text("world");
    } else if (!has_file) {
        if (spec.options.empty())
            throw InputError("give a problem: a file, or a board as in --piece knight --from a1 --to h8");
        spec.world = "board";
    }
    return spec;
}

host::InputSpec input_spec(const Arguments& arguments, const std::optional<std::string>& file) {
    host::InputSpec spec = posed_by_flags(arguments, file.has_value());
    if (file) spec.text = host::read_supervised(*file);
    return spec;
}

host::InputSpec requested_input(const Arguments& arguments) {
    const std::vector<std::string>& files = arguments.operands();
    return input_spec(arguments, files.empty() ? std::nullopt : std::optional(files[0]));
}

}  // namespace foray::app
