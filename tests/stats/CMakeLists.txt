ductus_tests(ductus_stats)
