# Runs and problems as the page shows them, for the server and for `foray compare --replay`.
add_library(web-recording STATIC
    recording/event_log.cpp
    recording/frontier_log.cpp
    recording/picture.cpp
    recording/recording.cpp
)
target_include_directories(web-recording PUBLIC .)
target_link_libraries(web-recording PUBLIC app-common)

# What the page can ask, apart from HTTP.
add_library(web-api STATIC
    api/answer.cpp
    api/chess.cpp
    api/open_file.cpp
    api/open_terrain.cpp
    api/program.cpp
    api/request.cpp
    api/search.cpp
)
target_include_directories(web-api PUBLIC .)
target_link_libraries(web-api PUBLIC web-recording PRIVATE foray-chess-play nlohmann_json::nlohmann_json)

# The server is a program of its own, so that no other command pays for loading cpp-httplib and OpenSSL.
find_package(httplib CONFIG QUIET)
find_package(PkgConfig QUIET)
if(httplib_FOUND)
    set(httplib httplib::httplib)
elseif(PkgConfig_FOUND)
    pkg_check_modules(cpp_httplib QUIET IMPORTED_TARGET cpp-httplib)
    if(cpp_httplib_FOUND)
        set(httplib PkgConfig::cpp_httplib)
    endif()
endif()

if(httplib)
    find_package(Threads REQUIRED)
    add_executable(foray-serve server/main.cpp server/page_files.cpp server/server.cpp server/workers.cpp)
    target_link_libraries(foray-serve PRIVATE web-api ${httplib} Threads::Threads)
    set_target_properties(foray-serve PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/lib/foray
        INSTALL_RPATH "$ORIGIN/..")
    add_dependencies(foray-serve foray)
    add_dependencies(foray-programs foray-serve)
    install(TARGETS foray-serve RUNTIME DESTINATION lib/foray)
else()
    message(STATUS "No cpp-httplib: foray serve is left out")
endif()

# The page needs Node and the npm registry, so it is `dev` that builds it. It is installed if it is there.
install(DIRECTORY ${Foray_BINARY_DIR}/lib/foray/page DESTINATION lib/foray OPTIONAL)
