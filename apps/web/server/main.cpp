// What `foray serve` becomes once it has checked its arguments.
#include "common/program.hpp"
#include "server/server.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace foray::web {
namespace {

app::Exit run_server(const app::Arguments& arguments) {
    Workers workers(arguments.list("plugin"));
    serve(static_cast<int>(arguments.integer("port", 0, 65535)), read_page_files(arguments.operands()[0]),
          workers, [](int port) {
              fmt::print("Foray is at http://127.0.0.1:{}/\n", port);
              std::fflush(stdout);
              fmt::print(stderr, "Open that address in a browser. Ctrl-C stops the server.\n");
          });
    return app::Exit::done;
}

}  // namespace
}  // namespace foray::web

int main(int argc, char** argv) {
    const foray::app::Command server{.name = "foray serve",
                                     .summary = "The server that foray serve starts",
                                     .operands = "PAGE-FOLDER",
                                     .min_operands = 1,
                                     .max_operands = 1,
                                     .flags = {{"port", "N", "the port"}},
                                     .run = foray::web::run_server,
                                     .is_supervised = false};
    return foray::app::run_program(server, {argv + 1, argv + argc});
}
