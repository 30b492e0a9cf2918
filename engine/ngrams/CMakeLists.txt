find_package(hwy REQUIRED)

ductus_library(ngrams PUBLIC ductus_source hwy::hwy PRIVATE hwy::hwy_contrib)
ductus_always_optimise(ductus_ngrams)
