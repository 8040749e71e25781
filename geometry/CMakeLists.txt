set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
set(CGAL_DATA_DIR unused)
find_package(CGAL REQUIRED GLOBAL)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(embree 3 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(TBB REQUIRED)
find_library(OPENMESH OpenMeshCore REQUIRED)
find_library(TINYGLTF tinygltf REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CLIPPER REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)

add_library(geometry STATIC)
formwright_sources(geometry .)
target_include_directories(geometry PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(geometry
    PUBLIC Eigen3::Eigen
    PRIVATE $<LINK_ONLY:CGAL::CGAL> embree FastFloat::fast_float fmt::fmt meshoptimizer::meshoptimizer TBB::tbb
            $<LINK_ONLY:PkgConfig::CLIPPER> PkgConfig::DEFLATE $<LINK_ONLY:PkgConfig::FFTW>
            PkgConfig::STB PkgConfig::XXHASH PkgConfig::ZIP ${OPENMESH} ${TINYGLTF})
target_precompile_headers(geometry PRIVATE ${FORMWRIGHT_COMMON_HEADERS})

# These are small loops over small functions, and gain much from being inlined and vectorised.
# GCC would take the level of optimisation from the precompiled header.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    file(GLOB inlined CONFIGURE_DEPENDS
        crawling/*.cpp motion/*.cpp oceans/*.cpp script/lanes/*.cpp skinning/*.cpp terrain/*.cpp)
    list(APPEND inlined buildings/model.cpp core/nearest_point.cpp detail/noise.cpp
        lsystems/rewriter.cpp lsystems/tubes.cpp lsystems/turtle.cpp planar/face_list.cpp
        script/machine.cpp sculpting/implicit_solid.cpp)
    set_source_files_properties(${inlined} PROPERTIES
        COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
endif()

file(GLOB exact CONFIGURE_DEPENDS exact/*.cpp)
formwright_uses_cgal(${exact})
