find_package(Eigen3 REQUIRED NO_MODULE)

ductus_library(scoring PUBLIC ductus_ngrams ductus_stats ductus_topics PRIVATE ductus_lstm Eigen3::Eigen)
ductus_always_optimise(ductus_scoring)
