foray_add_test(compatibility compatibility_test.cpp)
add_dependencies(test-compatibility foray-programs)

# Each frozen source is built twice: against the headers of its release, which stands for a binary that was
# built then, and against today's. All but program.cpp are plugins.
function(foray_build_release release)
    # The folder is named after the contents, so that freezing again rebuilds what depends on them.
    set(archive ${CMAKE_CURRENT_SOURCE_DIR}/${release}/headers.tar.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archive})
    file(MD5 ${archive} contents)
    set(headers_then ${CMAKE_CURRENT_BINARY_DIR}/headers-${contents})
    set(headers_now ${Foray_SOURCE_DIR}/framework/include)
    if(NOT EXISTS ${headers_then})
        file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${headers_then})
    endif()

    file(GLOB sources ${release}/*.cpp)
    foreach(age then now)
        foreach(source IN LISTS sources)
            get_filename_component(name ${source} NAME_WE)
            set(target ${name}-${release}-${age})
            if(name STREQUAL "program")
                add_executable(${target} ${source})
                target_compile_options(${target} PRIVATE -O0)
                target_link_libraries(${target} PRIVATE foray-core)
                add_dependencies(test-compatibility ${target})
            else()
                foray_add_test_plugin(compatibility ${target} ${source})
                set(target test-plugin-${target})
                set_property(TARGET ${target} APPEND_STRING PROPERTY LIBRARY_OUTPUT_DIRECTORY /${release}-${age})
            endif()
            target_include_directories(${target} BEFORE PRIVATE ${headers_${age}})
        endforeach()
    endforeach()
endfunction()

file(GLOB checksums CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */SHA256SUMS)
foreach(list IN LISTS checksums)
    get_filename_component(release ${list} DIRECTORY)
    add_test(NAME frozen-samples-${release} COMMAND sha256sum --check --quiet SHA256SUMS
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${release})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${release}/headers.tar.gz)
        foray_build_release(${release})
    endif()
endforeach()

if(TARGET foray-python AND NOT FORAY_SANITIZE)
    add_test(NAME python-releases
        COMMAND ${Python_EXECUTABLE} -B -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/test_releases.py)
    set_tests_properties(python-releases PROPERTIES
        TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=${Foray_BINARY_DIR}/lib/foray/python;FORAY_BUILD_DIR=${Foray_BINARY_DIR}")
endif()
