find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)

ductus_library(stats PUBLIC ductus_core PRIVATE Eigen3::Eigen hwy::hwy)
ductus_always_optimise(ductus_stats)
# Highway compiles this file once for each instruction set by including it again.
set_source_files_properties(tsne_forces.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
