ductus_tests(ductus_jobs)
