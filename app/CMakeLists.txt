add_library(corpuscle_startup STATIC startup.cpp)
target_link_libraries(corpuscle_startup PUBLIC corpuscle_io)
target_compile_definitions(corpuscle_startup PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")
add_dependencies(corpuscle_startup corpuscle_builtins)

add_library(corpuscle_contracts STATIC contracts.cpp trial.cpp)
target_link_libraries(corpuscle_contracts PUBLIC corpuscle_io corpuscle_engine)

add_executable(corpuscle-cli
    cli_main.cpp interruption.cpp kit_commands.cpp list_command.cpp progress_line.cpp ranks.cpp
    run_command.cpp run_options.cpp run_outputs.cpp sweep_command.cpp)
target_link_libraries(corpuscle-cli PRIVATE corpuscle_startup corpuscle_contracts corpuscle_sweep)

# Loaded only under mpirun or srun, so that nothing else needs MPI.
set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "")
find_package(MPI COMPONENTS CXX)
if(MPI_FOUND)
    add_library(corpuscle_mpi MODULE mpi_ranks.cpp)
    target_link_libraries(corpuscle_mpi PRIVATE MPI::MPI_CXX)
    add_dependencies(corpuscle-cli corpuscle_mpi)
    install(TARGETS corpuscle_mpi DESTINATION lib)
endif()

add_executable(corpuscle window_main.cpp frame_meter.cpp)
target_link_libraries(corpuscle PRIVATE corpuscle_startup corpuscle_ui)
