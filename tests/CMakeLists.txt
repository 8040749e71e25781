find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One program for each layer: few programs keep linking quick.
function(formwright_tests target folder)
    add_executable(${target})
    formwright_sources(${target} ${folder})
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE GTest::gmock ${ARGN})
    target_precompile_headers(${target} PRIVATE ${FORMWRIGHT_COMMON_HEADERS} <gmock/gmock.h>)
endfunction()

formwright_tests(geometry-tests geometry geometry GTest::gtest_main)
gtest_discover_tests(geometry-tests DISCOVERY_MODE PRE_TEST)

if(FORMWRIGHT_BENCHMARKS)
    add_subdirectory(bench)
endif()
