find_package(Qt6 REQUIRED COMPONENTS Test)

set(test_plugins ${PROJECT_BINARY_DIR}/test-plugins)
corpuscle_add_plugin(awkward FOLDER ${test_plugins} SOURCES support/awkward_forces.cpp)
corpuscle_add_plugin(duplicate FOLDER ${test_plugins} SOURCES ../plugins/forces/gravity.cpp)
add_library(outdated MODULE support/outdated_plugin.cpp)
target_link_libraries(outdated PRIVATE Qt6::Core)
set_target_properties(outdated PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${test_plugins})

add_library(corpuscle_testing STATIC support/testing.cpp)
target_link_libraries(corpuscle_testing PUBLIC corpuscle_engine corpuscle_io Qt6::Test)
add_dependencies(corpuscle_testing corpuscle_builtins harmonic-trap awkward duplicate outdated)

add_library(corpuscle_gui_testing STATIC support/user.cpp)
target_link_libraries(corpuscle_gui_testing PUBLIC corpuscle_testing corpuscle_ui)

# corpuscle_add_test(<folder>/<name> [<library>...]) builds <folder>/<name>_test.cpp.
function(corpuscle_add_test path)
    string(REPLACE / - name ${path})
    add_executable(test-${name} ${path}_test.cpp)
    target_link_libraries(test-${name} PRIVATE corpuscle_testing ${ARGN})
    # One level below the build folder, like the programs, so that they find the built-in plugins.
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${path} COMMAND test-${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
    set_tests_properties(${path} PROPERTIES TIMEOUT 300
        ENVIRONMENT "XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};CORPUSCLE_PLUGIN_PATH=;LC_ALL=C.UTF-8")
endfunction()

corpuscle_add_test(numerics/direct_sum hwy::hwy)
corpuscle_add_test(model/units)
corpuscle_add_test(api/registry)
corpuscle_add_test(contracts/plugins)
corpuscle_add_test(engine/motion)
corpuscle_add_test(engine/ledger)
corpuscle_add_test(document/document corpuscle_document)
corpuscle_add_test(io/scene_files HDF5::HDF5)
corpuscle_add_test(io/tables)
corpuscle_add_test(resources/presets)
corpuscle_add_test(app/programs Qt6::Gui)
add_dependencies(test-app-programs corpuscle corpuscle-cli)
corpuscle_add_test(gui/charts corpuscle_gui_testing)
corpuscle_add_test(gui/editing corpuscle_gui_testing)
corpuscle_add_test(gui/workflow corpuscle_gui_testing)

add_test(NAME gui/editing-scaled COMMAND test-gui-editing WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
get_test_property(gui/editing ENVIRONMENT environment)
set_tests_properties(gui/editing-scaled PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment};QT_SCALE_FACTOR=1.5")
