ductus_library(notes PUBLIC ductus_workspace PRIVATE ductus_table)
