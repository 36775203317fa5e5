# The English file holds only plural forms. The target update_translations brings all three up to date.
qt_add_lrelease(corpuscle_io TS_FILES corpuscle_en.ts corpuscle_de.ts corpuscle_es.ts
    OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(corpuscle_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate.txt CONTENT $<TARGET_FILE:Qt6::lupdate>)
add_custom_target(update_translations
    COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/translations.py ${PROJECT_BINARY_DIR} --update)
