ductus_library(table MOC PUBLIC ductus_theme ductus_wording)
