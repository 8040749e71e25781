find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

add_library(model STATIC)
formwright_sources(model .)
set_target_properties(model PROPERTIES AUTOMOC ON)
target_link_libraries(model
    PUBLIC geometry Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::ZSTD)
target_precompile_headers(model PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <nlohmann/json.hpp> <QObject> <QString>)
