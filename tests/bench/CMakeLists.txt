# The peers are never needed to build the product. ./dev bench installs them.
find_package(benchmark QUIET)
find_package(tinyobjloader QUIET)
find_library(OPENSUBDIV_CPU osdCPU)
find_library(OPENVDB openvdb)
if(NOT benchmark_FOUND OR NOT tinyobjloader_FOUND OR NOT OPENSUBDIV_CPU OR NOT OPENVDB)
    return()
endif()

find_package(Imath REQUIRED)  # OpenVDB's headers call it.
find_package(TBB REQUIRED)
add_executable(formwright-bench EXCLUDE_FROM_ALL)
formwright_sources(formwright-bench .)
set_target_properties(formwright-bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(formwright-bench PRIVATE
    BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(formwright-bench PRIVATE
    allocator widgets benchmark::benchmark_main tinyobjloader::tinyobjloader ${OPENSUBDIV_CPU}
    ${OPENVDB} Imath::Imath TBB::tbb)
