foray_ship_plugin(hierarchy
    contraction.cpp corner_graph.cpp corner_hierarchy.cpp first_corners.cpp general_hierarchy.cpp hierarchy.cpp
    hub_labels.cpp query.cpp searcher.cpp unpacking.cpp witness_search.cpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    # In a flattened function, it takes the lists that a throwing Query() has already made for uninitialised.
    target_compile_options(plugin-hierarchy PRIVATE -Wno-maybe-uninitialized)
endif()
