find_package(hwy REQUIRED)

ductus_tests(ductus_fitting ductus_synthetic hwy::hwy)
