ductus_tests(ductus_source)
