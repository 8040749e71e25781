# Settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Fused multiply-adds would make results depend on the processor.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-math-errno)
# Position-independent code could otherwise not inline a public function into its own file.
add_compile_options(-fno-semantic-interposition)
if(FORMWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()

if(FORMWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${FORMWRIGHT_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FORMWRIGHT_SANITIZE})
endif()

# Adds every source and header under the given folders to a target.
function(formwright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# Gives some sources the flags that CGAL needs. Its own target would give them to every file.
function(formwright_uses_cgal)
    # Its exact tests switch the rounding mode.
    set(flags -frounding-math)
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
        # CGAL 5.5 has faults in members that nothing calls, which Clang 22 would report.
        list(APPEND flags -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20
             -include ${PROJECT_SOURCE_DIR}/cmake/boost_enums.h)
    endif()
    set_source_files_properties(${ARGN} PROPERTIES
        COMPILE_OPTIONS "${flags}" SKIP_PRECOMPILE_HEADERS ON)
endfunction()

set(FORMWRIGHT_COMMON_HEADERS
    <algorithm> <array> <functional> <map> <memory> <optional> <span> <string> <unordered_map>
    <variant> <vector> <Eigen/Geometry>)
