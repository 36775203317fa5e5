file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(corpuscle_ui STATIC ${sources})
target_link_libraries(corpuscle_ui
    PUBLIC corpuscle_document Qt6::Widgets Qt6::Charts
    PRIVATE Qt6::OpenGL Qt6::Svg Eigen3::Eigen)
set_target_properties(corpuscle_ui PROPERTIES AUTOMOC ON)
