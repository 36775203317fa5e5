add_library(corpuscle_startup STATIC startup.cpp)
target_link_libraries(corpuscle_startup PUBLIC corpuscle_io)
target_compile_definitions(corpuscle_startup PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")
add_dependencies(corpuscle_startup corpuscle_builtins)

add_library(corpuscle_contracts STATIC contracts.cpp trial.cpp)
target_link_libraries(corpuscle_contracts PUBLIC corpuscle_io corpuscle_engine)

add_executable(corpuscle-cli
    cli_main.cpp interruption.cpp kit_commands.cpp list_command.cpp run_command.cpp run_outputs.cpp)
target_link_libraries(corpuscle-cli PRIVATE corpuscle_startup corpuscle_contracts)

add_executable(corpuscle window_main.cpp frame_meter.cpp)
target_link_libraries(corpuscle PRIVATE corpuscle_startup corpuscle_ui)
