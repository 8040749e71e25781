file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    style.qss examples/* icons/* shaders/*)

qt_add_resources(widgets assets PREFIX / FILES ${files})
