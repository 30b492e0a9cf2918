# The only library that includes libtorch. Its headers are slow to compile, so it is built as one unit.
find_package(Torch REQUIRED)

ductus_library(training PUBLIC ductus_lstm ductus_ngrams PRIVATE ductus_stats torch)
ductus_always_optimise(ductus_training)
set_target_properties(ductus_training PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
