foray_ship_plugin(graph
    decimal.cpp
    dimacs.cpp
    draft.cpp
    estimates.cpp
    formats.cpp
    graph.cpp
    graph_problem.cpp
    graph_world.cpp
    graphviz/labels.cpp
    graphviz/parser_module.cpp
    graphviz/reader.cpp
    graphviz/respelling.cpp
    graphviz/tokens.cpp
    heuristics.cpp
    samples.cpp
    tables/arrows.cpp
    tables/edge_columns.cpp
    tables/edge_list.cpp
    tables/matrix.cpp
    tables/node_files.cpp
    tables/spaced_names.cpp
    tables/table.cpp
)
target_include_directories(plugin-graph PRIVATE .)
target_compile_definitions(plugin-graph PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(plugin-graph PRIVATE Boost::headers ${CMAKE_DL_LIBS})

# Every program loads every plugin, so cgraph sits in a module that is loaded when a file needs it.
if(NOT (CGRAPH_INCLUDE_DIR AND CGRAPH_LIBRARY))
    message(FATAL_ERROR "Foray needs Graphviz's library cgraph; on Debian and Ubuntu, install libgraphviz-dev")
endif()
foray_add_plugin(graphviz-parser graphviz/cgraph_parser.cpp)
target_include_directories(graphviz-parser SYSTEM PRIVATE ${CGRAPH_INCLUDE_DIR})
target_link_libraries(graphviz-parser PRIVATE ${CGRAPH_LIBRARY})
target_link_options(graphviz-parser PRIVATE LINKER:-z,nodelete) # unloading would leak the buffers of cgraph
set_target_properties(graphviz-parser PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/lib/foray/helpers)
add_dependencies(plugin-graph graphviz-parser)
install(TARGETS graphviz-parser LIBRARY DESTINATION lib/foray/helpers)
