# The LSTM's one fast path. It needs no libtorch, so the window and the command line start at once.
find_package(hwy REQUIRED)

ductus_library(lstm PUBLIC ductus_core PRIVATE hwy::hwy)
ductus_always_optimise(ductus_lstm)
# Highway compiles this file once for each instruction set by including it again.
set_source_files_properties(recurrence.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
