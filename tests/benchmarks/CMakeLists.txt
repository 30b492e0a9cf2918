ductus_add_subdirectories()
