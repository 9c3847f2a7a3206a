cmake_minimum_required(VERSION 3.22)
project(Foray VERSION 1.1.0 DESCRIPTION "Compare search algorithms, loaded as plugins" LANGUAGES CXX)

option(FORAY_TESTS "Build the tests and benchmarks" OFF)
option(FORAY_SANITIZE "With Clang: build with ASan, UBSan and coverage for the fuzzer" OFF)
option(FORAY_WERROR "Treat compiler warnings in the product as errors" OFF)

include(framework/cmake/Sdk.cmake)

find_path(CGRAPH_INCLUDE_DIR cgraph.h PATH_SUFFIXES graphviz)
find_library(CGRAPH_LIBRARY cgraph)

# Inside another project, only what that project uses is compiled, and a plugin needs no other library.
if(NOT PROJECT_IS_TOP_LEVEL)
    set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
    find_package(Boost 1.74 QUIET CONFIG COMPONENTS program_options)
    find_package(fmt 9 QUIET)
    find_package(ICU QUIET COMPONENTS uc)
    find_package(nlohmann_json 3.11 QUIET)
    find_path(XXHASH_INCLUDE_DIR xxhash.h)
    if(NOT (Boost_FOUND AND fmt_FOUND AND ICU_FOUND AND nlohmann_json_FOUND AND XXHASH_INCLUDE_DIR
            AND CGRAPH_INCLUDE_DIR AND CGRAPH_LIBRARY))
        message(STATUS "Foray: only the plugin SDK is offered; the rest needs Boost, fmt, ICU, nlohmann-json, xxHash and cgraph")
        return()
    endif()
endif()

include(framework/cmake/BuildSettings.cmake)

add_subdirectory(framework)
add_subdirectory(pieces)
add_subdirectory(searchers)
add_subdirectory(plugins)
add_subdirectory(apps)

include(framework/cmake/Package.cmake)

if(FORAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(framework/cmake/UnityBuild.cmake)
