ductus_tests(ductus_core)
add_dependencies(command_line_test ductus-cli ductus-report)
