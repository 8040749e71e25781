file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    style.qss examples/* icons/* shaders/*)

qt_add_resources(widgets assets PREFIX / FILES ${files})

# Projects link to the textures, and presets read the rules, so the command line needs them too.
file(GLOB stock CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lsystems/* motion/* rules/* textures/*)
qt_add_resources(model stock PREFIX / FILES ${stock})

# F1 shows the manual. The README gives the order of its pages.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(widgets manual
    PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md)
