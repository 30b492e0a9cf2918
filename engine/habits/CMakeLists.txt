ductus_library(habits PUBLIC ductus_source)
ductus_always_optimise(ductus_habits)

# The table is compiled in, so that reasons need no file beside the program.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS reference_habits.csv)
file(READ reference_habits.csv table)
file(CONFIGURE OUTPUT reference_habits.inc CONTENT "R\"table(@table@)table\"\n" @ONLY)
target_include_directories(ductus_habits PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
