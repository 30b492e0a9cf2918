ductus_library(synthetic PUBLIC ductus_source)
