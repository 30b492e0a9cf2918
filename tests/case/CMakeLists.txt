find_package(LibArchive REQUIRED)

ductus_tests(ductus_case Qt6::Sql LibArchive::LibArchive)
