find_package(LibArchive REQUIRED)
find_library(NETTLE_LIBRARY nettle REQUIRED)

ductus_library(case PUBLIC ductus_source Qt6::Core PRIVATE Qt6::Sql LibArchive::LibArchive ${NETTLE_LIBRARY})
