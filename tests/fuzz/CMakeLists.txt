# The targets are always built, so that the tests can run their seeds.
add_library(fuzz-targets STATIC seeds.cpp targets.cpp ${PROJECT_SOURCE_DIR}/widgets/fields/numbers.cpp)
target_link_libraries(fuzz-targets PUBLIC command-line)
target_compile_options(fuzz-targets PRIVATE -O1)

add_library(fuzz-main OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(fuzz-main PUBLIC fuzz-targets)

if(FORMWRIGHT_FUZZ)
    foreach(watched geometry model command-line fuzz-targets)
        target_compile_options(${watched} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(formwright-fuzz)
    target_link_libraries(formwright-fuzz PRIVATE fuzz-main)
    target_link_options(formwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
