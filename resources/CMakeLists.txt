# Programs look for their resources in ../share/ductus, so the build tree is laid out like an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ductus)
foreach(folder models sample-case)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/ductus/${folder}
         SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION share/ductus REGEX "[.](sh|py)$" EXCLUDE)
endforeach()
install(FILES sample-case.md DESTINATION share/ductus)
