add_executable(ductus-window-benchmark window_benchmark.cpp)
target_include_directories(ductus-window-benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests/gui)
target_link_libraries(ductus-window-benchmark PRIVATE ductus_gui ductus_plots Qt6::Test)
ductus_configure(ductus-window-benchmark)
