find_package(Qt6 REQUIRED COMPONENTS Pdf)

ductus_tests(ductus_gui ductus_code ductus_exhibits ductus_import ductus_plots ductus_settings ductus_table
             ductus_training_dialog Qt6::Pdf)
