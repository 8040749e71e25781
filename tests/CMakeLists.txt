find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# One program for each layer: few programs keep linking quick.
function(formwright_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;LIBRARIES;HEADERS;PROPERTIES")
    add_executable(${target} ${arg_SOURCES})
    formwright_sources(${target} ${arg_FOLDERS})
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(${target} PRIVATE -O1)
    target_compile_definitions(${target} PRIVATE
        FIXTURES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
        PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    target_link_libraries(${target} PRIVATE GTest::gmock ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE
        ${FORMWRIGHT_COMMON_HEADERS} <gmock/gmock.h> ${arg_HEADERS})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES ${arg_PROPERTIES})
endfunction()

formwright_tests(geometry-tests
    FOLDERS geometry
    LIBRARIES geometry GTest::gtest_main rapidcheck)
formwright_uses_cgal(geometry/crossing_judge.cpp)

formwright_tests(model-tests
    FOLDERS model cli support
    LIBRARIES fuzz-targets model rapidcheck
    HEADERS <nlohmann/json.hpp> <QCoreApplication>)
add_dependencies(model-tests formwright-cli)

# Qt3D, D-Bus and the OpenGL driver leak at exit, the last from a module that is unloaded by then
# and so cannot be suppressed by name.
formwright_tests(ui-tests
    FOLDERS ui support
    LIBRARIES allocator widgets Qt6::Test
    HEADERS <QApplication> <QMainWindow> <QTest>
    PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
add_dependencies(ui-tests formwright)

# A program of its own, so that the long run under the sanitizers builds no other test.
formwright_tests(monkey-tests
    FOLDERS monkey support
    SOURCES ui/main.cpp ui/window_fixture.cpp
    LIBRARIES widgets Qt6::Test
    HEADERS <QApplication> <QMainWindow> <QTest>
    PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 TIMEOUT 900)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(installed)
