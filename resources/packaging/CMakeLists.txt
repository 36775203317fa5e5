# Everything is found relative to the programs, so an installation can be moved.
set(kit corpuscle_numerics corpuscle_model corpuscle_api)
foreach(library IN LISTS kit)
    string(REPLACE corpuscle_ "" short ${library})
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${short} INSTALL_RPATH "$ORIGIN")
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/${short} DESTINATION include/corpuscle/core
        FILES_MATCHING PATTERN *.h PATTERN *-inl.h EXCLUDE)
endforeach()
set_target_properties(corpuscle corpuscle-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS corpuscle corpuscle-cli DESTINATION bin)
install(TARGETS ${kit} EXPORT CorpuscleTargets DESTINATION lib)

# The build folder is a package too, so that a plugin can be made without installing.
set(package lib/cmake/Corpuscle)
set(package_files CorpuscleConfig.cmake ../../core/api/add_plugin.cmake ../../core/api/plugin_root.cpp)
install(EXPORT CorpuscleTargets NAMESPACE Corpuscle:: DESTINATION ${package})
install(FILES ${package_files} DESTINATION ${package})
export(EXPORT CorpuscleTargets NAMESPACE Corpuscle:: FILE ${PROJECT_BINARY_DIR}/${package}/CorpuscleTargets.cmake)
foreach(file IN LISTS package_files)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${package}/${name} COPYONLY)
endforeach()

install(FILES org.corpuscle.Corpuscle.desktop DESTINATION share/applications)
install(FILES org.corpuscle.Corpuscle.metainfo.xml DESTINATION share/metainfo)
install(FILES ../icons/corpuscle.svg DESTINATION share/icons/hicolor/scalable/apps RENAME org.corpuscle.Corpuscle.svg)
install(FILES corpuscle.1 corpuscle-cli.1 DESTINATION share/man/man1)
foreach(program corpuscle corpuscle-cli)
    install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/corpuscle)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/corpuscle RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_PACKAGE_CONTACT "The Corpuscle project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for particle physics")
set(CPACK_PACKAGE_DESCRIPTION "Place charges, planets and real particles, watch them move, decay and
annihilate, and plot what is conserved. A command-line program runs the
same scenes, and forces of your own are formulas or plugins.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no linker knows of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n, ocl-icd-libopencl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, make, qt6-base-dev, openmpi-bin")
include(CPack)
