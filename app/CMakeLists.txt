add_compile_definitions(FORMWRIGHT_VERSION="${PROJECT_VERSION}")
add_link_options(LINKER:-z,relro,-z,now)

# jemalloc is much faster than glibc at the many small blocks of buildings and cities. The libraries
# leave the choice to the program that links them, and a sanitizer brings an allocator of its own.
add_library(allocator INTERFACE)
if(NOT FORMWRIGHT_SANITIZE)
    find_library(JEMALLOC jemalloc REQUIRED)
    target_sources(allocator INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/allocator.cpp)
    target_link_libraries(allocator INTERFACE ${JEMALLOC})
endif()

# A library, so that the fuzzer can reach what reads the arguments.
add_library(command-line STATIC
    cli/arguments.cpp cli/completion.cpp cli/failures.cpp cli/reports.cpp cli/scene_edits.cpp
    cli/terminal.cpp)
target_link_libraries(command-line PUBLIC model)
target_precompile_headers(command-line PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <nlohmann/json.hpp> <QString>)

add_executable(formwright-cli cli/main.cpp)
target_link_libraries(formwright-cli PRIVATE allocator command-line)

add_executable(formwright)
formwright_sources(formwright editor)
target_link_libraries(formwright PRIVATE allocator widgets)
