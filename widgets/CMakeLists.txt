# Three libraries, so that only the viewport links Qt3D and what it draws needs no window.

add_library(display STATIC)
formwright_sources(display display)
target_link_libraries(display PUBLIC model)
target_precompile_headers(display PRIVATE ${FORMWRIGHT_COMMON_HEADERS} <QImage> <QObject>)

add_library(viewport STATIC)
formwright_sources(viewport viewport)
target_link_libraries(viewport PUBLIC display PRIVATE Qt6::3DCore Qt6::3DRender)
target_precompile_headers(viewport PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <QImage> <Qt3DCore/QEntity> <Qt3DRender/QMaterial>)

add_library(widgets STATIC)
formwright_sources(widgets actions city cracks crawl fields interaction panels preferences script sculpt style tools window)
target_link_libraries(widgets PUBLIC viewport Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(widgets PRIVATE
    ${FORMWRIGHT_COMMON_HEADERS} <thread> <QApplication> <QPainter> <QTimer> <QUndoStack> <QWidget>)

set_target_properties(display widgets PROPERTIES AUTOMOC ON)
