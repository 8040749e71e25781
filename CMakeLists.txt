cmake_minimum_required(VERSION 3.25)

include(cmake/Toolchain.cmake)
project(Formwright VERSION 0.1.0 LANGUAGES CXX)

option(FORMWRIGHT_TESTS "Build the tests" ON)
option(FORMWRIGHT_BENCHMARKS "Build the benchmarks, which need the peer libraries" OFF)
option(FORMWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(FORMWRIGHT_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")

include(cmake/Targets.cmake)

add_subdirectory(geometry)

if(FORMWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
