ductus_library(benchmark_sets PUBLIC ductus_source Qt6::Core)
