# Settings and helpers for Foray's own targets. The build tree is laid out like the installed one:
# bin/, include/, lib/libforay.so and lib/foray/plugins/.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffile-prefix-map=${Foray_SOURCE_DIR}/=)
if(FORAY_WERROR)
    add_compile_options(-Werror)
endif()
if(FORAY_SANITIZE)
    # The vptr check takes a class that two libraries each define from one header for two classes.
    set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-subobject-linkage) # it takes the sources of a unity build for headers
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 reports overlaps in "text" + std::string that cannot happen
endif()

find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# `foray rank` compiles submissions against the headers that it finds there.
if(NOT EXISTS ${Foray_BINARY_DIR}/include)
    file(CREATE_LINK ${Foray_SOURCE_DIR}/framework/include ${Foray_BINARY_DIR}/include SYMBOLIC)
endif()

add_custom_target(foray-plugins)  # every shipped plugin
add_custom_target(foray-programs) # everything installable

# foray_ship_plugin(NAME SOURCES...) builds and installs NAME.so; its target is plugin-NAME.
function(foray_ship_plugin name)
    foray_add_plugin(plugin-${name} ${ARGN})
    set_target_properties(plugin-${name} PROPERTIES
        OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/lib/foray/plugins)
    # Debian's policy wants the C library named, even by a plugin so small that the linker would leave it out.
    target_link_options(plugin-${name} PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
    add_dependencies(foray-plugins plugin-${name})
    install(TARGETS plugin-${name} LIBRARY DESTINATION lib/foray/plugins)
endfunction()

# foray_ship_program(NAME SOURCES...) builds and installs bin/NAME, with its man page and completion.
function(foray_ship_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/bin
        INSTALL_RPATH "$ORIGIN/../lib")
    add_dependencies(${name} foray-plugins)
    add_dependencies(foray-programs ${name})
    install(TARGETS ${name} RUNTIME DESTINATION bin)

    set(made ${Foray_BINARY_DIR}/share/${name})
    set(man_page ${made}/${name}.1)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/completion.bash.in ${made}/${name} @ONLY)
    install(FILES ${made}/${name} DESTINATION share/bash-completion/completions)
    # The program writes its own page, from the descriptions that give its --help.
    install(CODE "execute_process(COMMAND [==[$<TARGET_FILE:${name}>]==] --man-page
        INPUT_FILE /dev/null OUTPUT_FILE [==[${man_page}]==] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${man_page} DESTINATION share/man/man1)
endfunction()
