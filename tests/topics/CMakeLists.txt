find_package(hwy REQUIRED)

ductus_tests(ductus_topics hwy::hwy)
