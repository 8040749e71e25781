add_compile_definitions(FORMWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(formwright-cli)
formwright_sources(formwright-cli cli)
target_link_libraries(formwright-cli PRIVATE model)
target_precompile_headers(formwright-cli PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <nlohmann/json.hpp> <QString>)

add_executable(formwright)
formwright_sources(formwright editor)
target_link_libraries(formwright PRIVATE widgets)
