#include "common/terminal.hpp"

#include "common/output.hpp"
#include "text/environment.hpp"

#include <foray/text.hpp>

#include <unistd.h>

namespace foray::app {
namespace {

using host::environment;

/// True unless the locale names another encoding; containers often name none on a terminal that has UTF-8.
bool locale_allows_unicode() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = lowered(environment(name));
        if (!locale.empty()) return locale.find("utf") != std::string::npos;
    }
    return true;
}

}  // namespace

Terminal output_terminal() {
    if (::isatty(fileno(output())) == 0 || environment("TERM") == "dumb") return {};
    return {.has_unicode = locale_allows_unicode(), .has_colour = environment("NO_COLOR").empty()};
}

}  // namespace foray::app
