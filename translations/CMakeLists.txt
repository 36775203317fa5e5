# The English file holds only plural forms. Refresh it with the target update_translations.
qt_add_lrelease(corpuscle_io TS_FILES corpuscle_en.ts OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(corpuscle_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -I . app core plugins ui -pluralonly -locations none -no-obsolete
            -ts translations/corpuscle_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
