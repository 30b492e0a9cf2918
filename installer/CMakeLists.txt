# Desktop integration and the Debian package. Programs and resources are installed by app/ and resources/.

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/ductus)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES desktop/ductus.desktop DESTINATION share/applications)
install(FILES desktop/ductus.xml DESTINATION share/mime/packages)
install(FILES desktop/org.ductus.Ductus.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/copyright DESTINATION share/doc/ductus)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/ductus.svg DESTINATION share/icons/hicolor/scalable/apps)

file(GLOB pages CONFIGURE_DEPENDS man/*.1)
foreach(page IN LISTS pages)
    cmake_path(GET page FILENAME name)
    execute_process(COMMAND gzip --best --no-name --stdout ${page}
                    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ductus)
set(CPACK_PACKAGE_CONTACT "The Ductus contributors <ductus@example.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Ductus compares questioned source code with the known work of candidate\nauthors, states the weight of the evidence, shows its reasons and writes a\nPDF report. It works offline.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, libopenblas0-openmp, libqt6sql6-sqlite, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
include(CPack)
