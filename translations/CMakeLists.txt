# Every formwright_LANG.ts here is compiled into the editor, and is listed in its languages().
file(GLOB catalogues CONFIGURE_DEPENDS formwright_*.ts)

if(catalogues)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    qt_add_translation(compiled ${catalogues})
    add_custom_target(translations DEPENDS ${compiled})
    add_dependencies(widgets translations)
    qt_add_resources(widgets translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
