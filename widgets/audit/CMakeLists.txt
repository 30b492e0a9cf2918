ductus_library(audit PUBLIC ductus_workspace PRIVATE ductus_table)
