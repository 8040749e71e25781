add_test(NAME Installed.ProgramsAndLibraryWorkFromAnyPrefix
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try-prefix ${PROJECT_BINARY_DIR})
if(FORMWRIGHT_SANITIZE)
    # The outside program would need the sanitizers' libraries too.
    set_tests_properties(Installed.ProgramsAndLibraryWorkFromAnyPrefix PROPERTIES DISABLED ON)
endif()

# Only so that the linter knows how to read it.
add_library(outside-program OBJECT EXCLUDE_FROM_ALL outside/shards.cpp)
target_link_libraries(outside-program PRIVATE geometry)
