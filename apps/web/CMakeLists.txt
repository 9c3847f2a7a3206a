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
    api/zones.cpp
)
target_include_directories(web-api PUBLIC .)
target_link_libraries(web-api PUBLIC web-recording PRIVATE foray-chess-play nlohmann_json::nlohmann_json)

# The server is a program of its own, so that no other command waits for Boost.Asio to compile.
find_package(Threads REQUIRED)
add_executable(foray-serve
    server/connection.cpp
    server/main.cpp
    server/page_files.cpp
    server/request_head.cpp
    server/server.cpp
    server/workers.cpp
)
target_link_libraries(foray-serve PRIVATE web-api Boost::headers Threads::Threads)
# Those of Boost 1.74 do not compile with every C++20 compiler, and are not used.
target_compile_definitions(foray-serve PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_ASIO_DISABLE_CONCEPTS)
set_target_properties(foray-serve PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/lib/foray
    INSTALL_RPATH "$ORIGIN/..")
add_dependencies(foray-serve foray)
add_dependencies(foray-programs foray-serve)
install(TARGETS foray-serve RUNTIME DESTINATION lib/foray)

# The page needs Node and the npm registry, so it is `dev` that builds it. It is installed if it is there.
install(DIRECTORY ${Foray_BINARY_DIR}/lib/foray/page DESTINATION lib/foray OPTIONAL)
