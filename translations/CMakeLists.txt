find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

ductus_library(translations PUBLIC Qt6::Core PRIVATE ductus_core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(ductus_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ductus_translations catalogues
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
