ductus_library(training MOC PUBLIC ductus_workspace PRIVATE ductus_plots)
