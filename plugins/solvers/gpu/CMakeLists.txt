# Needs nothing but a compiler, so that tests/benchmarks/gpu can be built on a bare machine.
add_library(corpuscle_gpu OBJECT devices.cpp gpu_sum.cpp opencl.cpp pair_pass.cpp)
target_link_libraries(corpuscle_gpu PUBLIC ${CMAKE_DL_LIBS})

file(READ pair_sum.cl kernels)
file(CONFIGURE OUTPUT pair_sum.cl.inc CONTENT "R\"cl(@kernels@)cl\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pair_sum.cl)
target_include_directories(corpuscle_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
