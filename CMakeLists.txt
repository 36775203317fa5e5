cmake_minimum_required(VERSION 3.25)
project(Corpuscle VERSION 0.1.0 LANGUAGES C CXX)

option(CORPUSCLE_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL Charts Svg LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(HDF5 1.10.7 REQUIRED COMPONENTS C)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(muparser REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_library(FFTW_LIBRARY fftw3 REQUIRED)
find_path(FFTW_INCLUDE_DIR fftw3.h REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
# TBB has a function named emit.
add_compile_definitions(QT_NO_KEYWORDS)
# Without contraction, a formula gives the same bits wherever the compiler inlines it.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off -fno-math-errno -fno-semantic-interposition -fno-plt)

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(resources/packaging)
add_subdirectory(translations)
if(CORPUSCLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
