add_library(corpuscle_plugin_root OBJECT ${CMAKE_CURRENT_LIST_DIR}/plugin_root.cpp)
target_link_libraries(corpuscle_plugin_root PUBLIC corpuscle_api)
set_target_properties(corpuscle_plugin_root PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden)

# corpuscle_add_plugin(<target> FOLDER <where the library goes> SOURCES <file>...)
function(corpuscle_add_plugin target)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" FOLDER SOURCES)
    add_library(${target} MODULE ${plugin_SOURCES})
    target_link_libraries(${target} PRIVATE corpuscle_plugin_root)
    # Hidden symbols keep each library's list of offers its own.
    set_target_properties(${target} PROPERTIES
        PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${plugin_FOLDER})
endfunction()
