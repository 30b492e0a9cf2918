find_package(Qt6 REQUIRED COMPONENTS PdfWidgets)

ductus_library(export MOC PUBLIC ductus_report ductus_workspace PRIVATE Qt6::PdfWidgets)
