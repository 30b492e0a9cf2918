ductus_library(import PUBLIC ductus_workspace PRIVATE ductus_table)
