# corpuscle_add_layer(<folder> <SHARED|STATIC>) makes the library corpuscle_<folder> of all sources in the folder.
# Each layer links only those before it, and tests/layers.py holds the includes to the same order.
function(corpuscle_add_layer folder type)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    # These two are parts of other libraries.
    list(FILTER sources EXCLUDE REGEX "/(plugin_root|mpi_ranks)[.]cpp$")
    add_library(corpuscle_${folder} ${type} ${sources})
endfunction()

# Plugins see the first four.

corpuscle_add_layer(base SHARED)
target_link_libraries(corpuscle_base PUBLIC Qt6::Core PRIVATE TBB::tbb ${CMAKE_DL_LIBS})
target_include_directories(corpuscle_base SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_include_directories(corpuscle_base INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/corpuscle>)
target_compile_features(corpuscle_base PUBLIC cxx_std_20)

add_library(corpuscle_simd INTERFACE)
target_link_libraries(corpuscle_simd INTERFACE hwy::hwy)
# The kernels hold vectors in structs, which Arm's scalable vectors do not allow.
target_compile_definitions(corpuscle_simd INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_SSSE3)")

corpuscle_add_layer(numerics SHARED)
target_link_libraries(corpuscle_numerics PUBLIC corpuscle_base PRIVATE corpuscle_simd)

corpuscle_add_layer(model SHARED)
target_link_libraries(corpuscle_model PUBLIC corpuscle_numerics PRIVATE muparser::muparser)

corpuscle_add_layer(api SHARED)
target_link_libraries(corpuscle_api PUBLIC corpuscle_model PRIVATE ZLIB::ZLIB)
target_compile_options(corpuscle_api PUBLIC -fopenmp-simd -fno-math-errno)
add_library(Corpuscle::api ALIAS corpuscle_api)
include(api/add_plugin.cmake)

corpuscle_add_layer(analysis STATIC)
target_link_libraries(corpuscle_analysis PUBLIC corpuscle_api PRIVATE Eigen3::Eigen)

corpuscle_add_layer(engine STATIC)
target_link_libraries(corpuscle_engine PUBLIC corpuscle_analysis)

# Shared, because the built-in formats use it too.
corpuscle_add_layer(io SHARED)
target_link_libraries(corpuscle_io PUBLIC corpuscle_api PRIVATE HDF5::HDF5)
target_include_directories(corpuscle_io SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(corpuscle_io PRIVATE ${XXHASH_LIBRARY})

corpuscle_add_layer(run STATIC)
target_link_libraries(corpuscle_run PUBLIC corpuscle_engine corpuscle_io)

# Loaded only under mpirun or srun, so that nothing else needs MPI.
set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "")
find_package(MPI COMPONENTS CXX)
if(MPI_FOUND)
    add_library(corpuscle_mpi MODULE run/ranks/mpi_ranks.cpp)
    target_link_libraries(corpuscle_mpi PRIVATE MPI::MPI_CXX)
    add_dependencies(corpuscle_run corpuscle_mpi)
    install(TARGETS corpuscle_mpi DESTINATION lib)
endif()

if(CORPUSCLE_WINDOW)
    corpuscle_add_layer(document STATIC)
    target_link_libraries(corpuscle_document PUBLIC corpuscle_run Qt6::Gui)
    set_target_properties(corpuscle_document PROPERTIES AUTOMOC ON)
endif()
