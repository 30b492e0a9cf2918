ductus_tests(ductus_scoring ductus_synthetic)
add_dependencies(train_test ductus-train)
