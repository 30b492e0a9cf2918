find_package(QCustomPlotQt6 REQUIRED)

ductus_library(plots MOC
    PUBLIC ductus_findings ductus_stats Qt6::Widgets
    PRIVATE ductus_wording QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
target_compile_definitions(ductus_plots PRIVATE QCUSTOMPLOT_USE_LIBRARY)
# QCustomPlot's header uses Qt's foreach.
target_compile_options(ductus_plots PRIVATE -UQT_NO_FOREACH)
# QCustomPlot's header costs more to compile than all that includes it.
set_target_properties(ductus_plots PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
