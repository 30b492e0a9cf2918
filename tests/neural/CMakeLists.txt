find_package(Torch REQUIRED)

ductus_tests(ductus_scoring ductus_synthetic ductus_training torch)
# libtorch has members named "slots".
target_compile_definitions(neural_test PRIVATE QT_NO_KEYWORDS)
