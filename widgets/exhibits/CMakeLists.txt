ductus_library(exhibits MOC PUBLIC ductus_workspace PRIVATE ductus_plots ductus_table)
