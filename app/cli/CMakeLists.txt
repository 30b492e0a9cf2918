file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(ductus-cli ${sources})
target_link_libraries(ductus-cli PRIVATE ductus_terminal ductus_stripped)
ductus_configure(ductus-cli)
