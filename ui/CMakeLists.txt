add_library(corpuscle_ui STATIC
    charts/curve_points.cpp
    charts/time_chart.cpp
    editors/component_sections.cpp
    editors/parameter_form.cpp
    editors/quantity_edit.cpp
    editors/scene_panel.cpp
    editors/section.cpp
    editors/settings_form.cpp
    editors/value_editors.cpp
    inspector/inspector.cpp
    inspector/particle_table.cpp
    inspector/particle_table_model.cpp
    inspector/selection_facts.cpp
    tools/aim.cpp
    tools/place_tool.cpp
    tools/select_tool.cpp
    viewport/camera.cpp
    viewport/draw_list.cpp
    viewport/layer_stack.cpp
    viewport/overlay.cpp
    viewport/renderer.cpp
    viewport/viewport.cpp
    window/actions.cpp
    window/background_task.cpp
    window/edit_menu.cpp
    window/file_menu.cpp
    window/help_menu.cpp
    window/icons.cpp
    window/main_window.cpp
    window/notice_bar.cpp
    window/plugin_manager.cpp
    window/simulation_menu.cpp
    window/status_line.cpp
    window/theme.cpp
    window/view_menu.cpp
    workspace.cpp)
target_link_libraries(corpuscle_ui
    PUBLIC corpuscle_document corpuscle_io Qt6::Widgets Qt6::OpenGLWidgets Qt6::Charts
    PRIVATE Qt6::OpenGL Qt6::Svg)
set_target_properties(corpuscle_ui PROPERTIES AUTOMOC ON)
