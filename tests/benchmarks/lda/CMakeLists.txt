add_executable(ductus-lda-study lda_study.cpp)
target_link_libraries(ductus-lda-study PRIVATE ductus_benchmark_sets ductus_topics)
ductus_configure(ductus-lda-study)
