add_library(corpuscle_startup STATIC import_arguments.cpp startup.cpp)
target_link_libraries(corpuscle_startup PUBLIC corpuscle_io)
target_compile_definitions(corpuscle_startup PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")
add_dependencies(corpuscle_startup corpuscle_builtins)

file(GLOB contracts CONFIGURE_DEPENDS contracts/*.cpp)
add_library(corpuscle_contracts STATIC ${contracts})
target_link_libraries(corpuscle_contracts PUBLIC corpuscle_run)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(corpuscle-cli ${commands})
target_link_libraries(corpuscle-cli PRIVATE corpuscle_startup corpuscle_contracts)

if(CORPUSCLE_WINDOW)
    add_executable(corpuscle window/main.cpp window/frame_meter.cpp)
    target_link_libraries(corpuscle PRIVATE corpuscle_startup corpuscle_ui)
endif()
