ductus_library(terminal PUBLIC ductus_analysis ductus_wording Qt6::Core)
target_compile_definitions(ductus_terminal PRIVATE DUCTUS_VERSION="${PROJECT_VERSION}")
