ductus_library(analysis PUBLIC ductus_findings PRIVATE ductus_habits ductus_matching ductus_stripped)
target_compile_definitions(ductus_analysis PRIVATE DUCTUS_VERSION="${PROJECT_VERSION}")
