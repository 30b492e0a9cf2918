ductus_library(welcome MOC PUBLIC ductus_theme PRIVATE ductus_case)
