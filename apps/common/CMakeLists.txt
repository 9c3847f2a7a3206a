# What the programs share: command lines, exit codes, tables and progress.
add_library(app-common STATIC
    board_view.cpp
    command.cpp
    command_line.cpp
    completion.cpp
    escaping.cpp
    files_in_use.cpp
    frontier_mirror.cpp
    lg_json.cpp
    manual.cpp
    output.cpp
    path_listing.cpp
    program.cpp
    progress_line.cpp
    route_finder.cpp
    supervision.cpp
    table.cpp
    terminal.cpp
    zone_json.cpp
    zone_listing.cpp
)
target_include_directories(app-common PUBLIC ..)
target_link_libraries(app-common PUBLIC foray-isolation PRIVATE Boost::program_options)
