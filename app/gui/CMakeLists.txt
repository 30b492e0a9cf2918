# All but main() is a library, so that the tests drive the real window.
ductus_library(gui MOC
    PUBLIC ductus_workspace ductus_compare ductus_export
    PRIVATE ductus_attribution ductus_audit ductus_custody ductus_exhibits ductus_help ductus_import
            ductus_linking ductus_map ductus_notes ductus_overview ductus_plots ductus_reader ductus_settings
            ductus_similarity ductus_starter ductus_training_dialog ductus_translations ductus_validation ductus_welcome)
target_compile_definitions(ductus_gui PRIVATE DUCTUS_VERSION="${PROJECT_VERSION}")

add_executable(ductus WIN32 MACOSX_BUNDLE main/main.cpp)
target_link_libraries(ductus PRIVATE ductus_gui)
ductus_configure(ductus)
