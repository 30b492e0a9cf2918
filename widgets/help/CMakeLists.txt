ductus_library(help PUBLIC Qt6::Widgets PRIVATE ductus_theme)

# The built-in help is the manual itself.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ductus_help manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
