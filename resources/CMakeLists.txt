file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    style.qss examples/* icons/* shaders/*)

qt_add_resources(widgets assets PREFIX / FILES ${files})

# Projects link to these, so the command line needs them too.
file(GLOB textures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} textures/*)
qt_add_resources(model textures PREFIX / FILES ${textures})
