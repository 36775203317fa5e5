# The solvers' kernels are a library of their own, so that tests can call them.
add_subdirectory(solvers/gpu)
file(GLOB kernels CONFIGURE_DEPENDS solvers/direct/*.cpp solvers/ewald/*.cpp solvers/tree/*.cpp)
add_library(corpuscle_solver_kernels STATIC ${kernels} $<TARGET_OBJECTS:corpuscle_gpu>)
target_link_libraries(corpuscle_solver_kernels PUBLIC corpuscle_numerics corpuscle_simd PRIVATE ${FFTW_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(corpuscle_solver_kernels SYSTEM PRIVATE ${FFTW_INCLUDE_DIR})

# One library for each folder keeps the build short.
set(families forces fields solvers integrators processes generators formats visualizations)
foreach(family IN LISTS families)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${family}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/solvers/(direct|ewald|gpu|tree)/")
    corpuscle_add_plugin(${family} FOLDER ${PROJECT_BINARY_DIR}/lib/corpuscle SOURCES ${sources})
endforeach()
target_link_libraries(forces PRIVATE corpuscle_simd)
target_link_libraries(solvers PRIVATE corpuscle_solver_kernels)
target_link_libraries(integrators PRIVATE Eigen3::Eigen)
target_link_libraries(generators PRIVATE Eigen3::Eigen)
target_link_libraries(formats PRIVATE corpuscle_io)

add_custom_target(corpuscle_builtins DEPENDS ${families})
set_target_properties(${families} PROPERTIES INSTALL_RPATH "$ORIGIN/..")
install(TARGETS ${families} DESTINATION lib/corpuscle)

# Built apart, so that they are loaded only when someone asks for them. New plugins start as copies of these.
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*.cpp)
add_custom_target(corpuscle_examples)
foreach(source IN LISTS examples)
    cmake_path(GET source STEM stem)
    string(REPLACE _ - example ${stem})
    corpuscle_add_plugin(${example} FOLDER ${PROJECT_BINARY_DIR}/examples SOURCES ${source})
    add_dependencies(corpuscle_examples ${example})
endforeach()
qt_add_resources(corpuscle_io examples PREFIX / FILES ${examples})
