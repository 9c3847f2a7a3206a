# The pictures of a run, which the Python package draws too.
add_library(app-pictures STATIC
    report/axis.cpp
    solve/cost_shades.cpp
    solve/graph_svg.cpp
    solve/search_svg.cpp
    solve/svg_parts.cpp
)
target_include_directories(app-pictures PUBLIC .)
target_link_libraries(app-pictures PUBLIC app-common)

foray_ship_program(foray
    check/agent_check.cpp
    check/check.cpp
    check/handed_in.cpp
    check/rank.cpp
    check/report_output.cpp
    check/standings.cpp
    compare/batch_script.cpp
    compare/compare.cpp
    compare/comparison_output.cpp
    compare/design_flags.cpp
    compare/job_arrays.cpp
    compare/replay_file.cpp
    compare/replay_page.cpp
    compare/rerun.cpp
    compare/slurm.cpp
    compare/summary.cpp
    generate/costs.cpp
    generate/generate.cpp
    generate/sketch.cpp
    generate/tile_boards.cpp
    generate/world_maker.cpp
    lg/bundle_dot.cpp
    lg/bundle_output.cpp
    lg/bundle_svg.cpp
    lg/lg.cpp
    lg/posing.cpp
    lg/table_commands.cpp
    lg/text_board.cpp
    lg/trajectory_commands.cpp
    lg/zone_command.cpp
    lg/zone_pen.cpp
    lg/zone_svg.cpp
    lg/zone_text.cpp
    main.cpp
    move_diagram.cpp
    plugins.cpp
    problem_flags.cpp
    report/chart.cpp
    report/group_tables.cpp
    report/html_table.cpp
    report/mean_plots.cpp
    report/page.cpp
    report/plots.cpp
    report/report.cpp
    report/run_table.cpp
    report/summary_table.cpp
    serve.cpp
    solve/blackboard.cpp
    solve/drawing.cpp
    solve/posthoc_trace.cpp
    solve/run_files.cpp
    solve/solution_output.cpp
    solve/solve.cpp
    validate/validate.cpp
)
target_include_directories(foray PRIVATE .)
target_link_libraries(foray PRIVATE app-common app-pictures foray-chess-play foray-checking foray-experiments web-recording)
add_subdirectory(new)

# The report's page is built into the program.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page.html)
file(READ report/page.html page_template)
configure_file(report/page_template.hpp.in report/page_template.hpp @ONLY)
set_source_files_properties(report/page.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/report)
