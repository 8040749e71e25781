# A project of its own, which knows Formwright only as it is installed.
cmake_minimum_required(VERSION 3.25)
project(Shards LANGUAGES CXX)

find_package(Formwright 0.1 REQUIRED)
add_executable(shards shards.cpp)
target_link_libraries(shards PRIVATE Formwright::geometry)
