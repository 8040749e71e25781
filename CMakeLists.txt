cmake_minimum_required(VERSION 3.25)

include(cmake/Toolchain.cmake)
project(Formwright VERSION 0.1.0 LANGUAGES CXX)

option(FORMWRIGHT_TESTS "Build the tests" ON)
option(FORMWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(FORMWRIGHT_FUZZ "Build the fuzzer, which needs Clang" OFF)
set(FORMWRIGHT_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")

include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg 3DCore 3DRender)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)

add_subdirectory(geometry)
add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)

if(FORMWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
