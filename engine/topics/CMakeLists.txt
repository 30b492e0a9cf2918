find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)

ductus_library(topics PUBLIC ductus_core PRIVATE ductus_source Eigen3::Eigen hwy::hwy)
ductus_always_optimise(ductus_topics)
# One rounding changed by a fused multiply-add would send the sampler down another path.
target_compile_options(ductus_topics PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
# Highway compiles this file once for each instruction set by including it again.
set_source_files_properties(gibbs_sampler.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
