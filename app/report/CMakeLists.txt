# `ductus-cli report` hands over to this program, the only command that needs Qt Widgets.
add_executable(ductus-report main.cpp)
target_link_libraries(ductus-report PRIVATE ductus_terminal ductus_report ductus_translations Qt6::Widgets)
ductus_configure(ductus-report)
