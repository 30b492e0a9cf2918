ductus_library(report
    PUBLIC ductus_analysis Qt6::Core
    PRIVATE ductus_plots ductus_wording Qt6::Widgets)
set_target_properties(ductus_report PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
