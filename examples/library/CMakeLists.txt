cmake_minimum_required(VERSION 3.22)
project(route LANGUAGES CXX)

find_package(Foray 1 REQUIRED)

add_executable(route route.cpp)
target_link_libraries(route PRIVATE Foray::foray)

# `cmake --install` gives a folder that runs where Foray is not installed.
set_target_properties(route PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS route DESTINATION bin)
install(IMPORTED_RUNTIME_ARTIFACTS Foray::foray DESTINATION lib)
set(shipped $<TARGET_FILE_DIR:Foray::foray>/foray)
install(DIRECTORY ${shipped}/plugins ${shipped}/helpers DESTINATION lib/foray)
install(DIRECTORY ${shipped}/python DESTINATION lib/foray OPTIONAL)
