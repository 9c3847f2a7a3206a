# fuzzer.cpp is in the library too, so that every build compiles and lints it.
add_library(fuzz-targets STATIC cache_target.cpp targets.cpp fuzzer.cpp)
set_source_files_properties(fuzzer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # or the fuzzer has it twice
target_include_directories(fuzz-targets SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(fuzz-targets PUBLIC test-tools PRIVATE foray-checking foray-experiments foray-chess-play web-api)

foray_add_test(fuzz-inputs replay_test.cpp LINK fuzz-targets)

if(FORAY_SANITIZE)
    add_executable(fuzzer fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz-targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${Foray_BINARY_DIR}/tests)
endif()
