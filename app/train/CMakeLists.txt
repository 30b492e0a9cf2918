# A program of its own, so that nothing else pays for loading libtorch.
add_executable(ductus-train main.cpp training_log.cpp training_sets.cpp train_options.cpp)
target_link_libraries(ductus-train PRIVATE ductus_case ductus_fitting ductus_stripped ductus_training Qt6::Core)
ductus_configure(ductus-train)
