function(corpuscle_add_resources target name)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    qt_add_resources(${target} ${name} PREFIX / FILES ${files})
endfunction()

corpuscle_add_resources(corpuscle_model catalogue particles/*.json)
corpuscle_add_resources(corpuscle_io presets presets/*.json)

if(CORPUSCLE_WINDOW)
    corpuscle_add_resources(corpuscle_ui artwork icons/*.svg shaders/* thumbnails/*.png)
    file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
    qt_add_resources(corpuscle_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
endif()
