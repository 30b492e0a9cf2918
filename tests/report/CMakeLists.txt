find_package(Qt6 REQUIRED COMPONENTS Pdf)

ductus_tests(ductus_report ductus_translations Qt6::Pdf Qt6::Widgets)
