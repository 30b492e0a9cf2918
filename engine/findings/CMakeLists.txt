ductus_library(findings PUBLIC ductus_case ductus_scoring ductus_stats Qt6::Core)
