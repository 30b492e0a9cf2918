ductus_library(map PUBLIC ductus_workspace PRIVATE ductus_plots)
