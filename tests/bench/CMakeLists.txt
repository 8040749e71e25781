find_package(benchmark REQUIRED)
find_package(tinyobjloader REQUIRED)

add_executable(formwright-bench)
formwright_sources(formwright-bench .)
set_target_properties(formwright-bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(formwright-bench PRIVATE
    BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(formwright-bench PRIVATE
    geometry benchmark::benchmark_main tinyobjloader::tinyobjloader)
