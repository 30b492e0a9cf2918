find_package(ICU REQUIRED COMPONENTS uc i18n)

ductus_library(source PUBLIC ductus_core PRIVATE ICU::uc ICU::i18n)
ductus_always_optimise(ductus_source)
