ductus_library(wording PUBLIC ductus_findings Qt6::Core)
