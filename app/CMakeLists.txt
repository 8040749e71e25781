add_compile_definitions(FORMWRIGHT_VERSION="${PROJECT_VERSION}")
add_link_options(LINKER:-z,relro,-z,now)

# A library, so that the fuzzer can reach what reads the arguments.
add_library(command-line STATIC
    cli/arguments.cpp cli/completion.cpp cli/failures.cpp cli/reports.cpp cli/scene_edits.cpp
    cli/terminal.cpp)
target_link_libraries(command-line PUBLIC model)
target_precompile_headers(command-line PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <nlohmann/json.hpp> <QString>)

add_executable(formwright-cli cli/main.cpp)
target_link_libraries(formwright-cli PRIVATE command-line)

add_executable(formwright)
formwright_sources(formwright editor)
target_link_libraries(formwright PRIVATE widgets)
