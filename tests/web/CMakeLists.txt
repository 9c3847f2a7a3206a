foray_add_test(run-files run_files_test.cpp LINK nlohmann_json::nlohmann_json)
add_dependencies(test-run-files foray)

foray_add_test(web-api api_test.cpp graph_test.cpp open_terrain_test.cpp LINK web-api nlohmann_json::nlohmann_json)
add_dependencies(test-web-api foray-plugins)
foray_add_test_plugin(web-api student student_plugin.cpp)

foray_add_test(replay-file replay_file_test.cpp LINK nlohmann_json::nlohmann_json)
add_dependencies(test-replay-file foray test-plugin-student)

# What the Playwright tests run; `./dev test-page` runs them.
add_custom_target(test-page DEPENDS foray-serve test-plugin-student)
if(TARGET foray-python)
    add_dependencies(test-page foray-python)
endif()
