ductus_library(jobs MOC PUBLIC ductus_core Qt6::Core)
