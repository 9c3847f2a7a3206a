foray_add_test(sdk check_test.cpp commands_test.cpp grading_test.cpp LINK nlohmann_json::nlohmann_json)
add_dependencies(test-sdk foray)
foreach(kind heuristics pieces searchers untested worlds)
    foray_add_test_plugin(sdk wrong-${kind} wrong_plugins/${kind}.cpp)
endforeach()

# Outside projects, built against this tree. .ci/package does the like for an installed one.
set(as_a_user ${CMAKE_CURRENT_SOURCE_DIR}/as_a_user.sh ${Foray_BINARY_DIR}/bin)
add_test(NAME tutorial COMMAND ${as_a_user} ${CMAKE_CURRENT_BINARY_DIR}/tutorial
    ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh ${Foray_SOURCE_DIR}/docs/writing-plugins.md
    "$<$<NOT:$<TARGET_EXISTS:foray-python>>:The same in Python>")
foreach(kind searcher world piece)
    add_test(NAME tutorial-${kind} COMMAND ${as_a_user} ${CMAKE_CURRENT_BINARY_DIR}/tutorial-${kind}
        ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh ${Foray_SOURCE_DIR}/docs/writing-a-${kind}.md)
endforeach()
add_test(NAME scaffolds COMMAND ${as_a_user} ${CMAKE_CURRENT_BINARY_DIR}/scaffolds
    ${CMAKE_CURRENT_SOURCE_DIR}/scaffold.sh piece heuristic searcher world agent)
