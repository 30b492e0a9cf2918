ductus_library(stripped PUBLIC ductus_source PRIVATE Qt6::Core)
add_dependencies(ductus_stripped ductus-strip)
