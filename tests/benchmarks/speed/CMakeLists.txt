# A child's processor time and peak memory come from wait4().
if(UNIX)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(ductus-benchmark ${sources})
    target_link_libraries(ductus-benchmark PRIVATE ductus_benchmark_sets ductus_lstm ductus_scoring)
    ductus_configure(ductus-benchmark)
endif()
