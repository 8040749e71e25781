# What `cmake --install` puts where. The component "programs" is the editor and the command line,
# and "library" is for programs that build against geometry. Nothing names the prefix.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(id org.formwright.Formwright)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS formwright formwright-cli)
install(FILES desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/${id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
install(FILES man/formwright.1 man/formwright-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
foreach(program formwright formwright-cli)
    install(FILES completion/${program}.bash
        DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES completion/formwright.zsh DESTINATION ${data}/zsh/site-functions RENAME _formwright)
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/formwright/manual)
install(DIRECTORY ../resources/examples DESTINATION ${data}/formwright FILES_MATCHING PATTERN *.fwp)

set(logo ${PROJECT_SOURCE_DIR}/resources/icons/formwright.svg)
install(FILES ${logo} DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
find_program(RSVG_CONVERT rsvg-convert)
if(RSVG_CONVERT)
    foreach(side 48 64 128 256)
        add_custom_command(OUTPUT ${side}.png DEPENDS ${logo}
            COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${side}.png ${logo})
        list(APPEND pictures ${side}.png)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${side}.png
            DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME ${id}.png)
    endforeach()
    add_custom_target(icons DEPENDS ${pictures})
    add_dependencies(formwright icons)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Formwright)

install(FILES $<TARGET_FILE:geometry>
    DESTINATION ${CMAKE_INSTALL_LIBDIR} RENAME libformwright-geometry.a)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS public-headers.txt)
file(STRINGS public-headers.txt headers)
foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ../${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/formwright/${folder})
endforeach()
configure_package_config_file(FormwrightConfig.cmake.in FormwrightConfig.cmake
    INSTALL_DESTINATION ${package} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(FormwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${CMAKE_CURRENT_BINARY_DIR}/FormwrightConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/FormwrightConfigVersion.cmake
    DESTINATION ${package})
