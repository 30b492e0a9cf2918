# Debian's CMake package for oneDNN insists on OpenCL, which Ductus does not use.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_path(DNNL_INCLUDE_DIR dnnl.h REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(nlohmann_json REQUIRED)

ductus_library(core PUBLIC Threads::Threads PRIVATE ${DNNL_LIBRARY} OpenMP::OpenMP_CXX nlohmann_json::nlohmann_json)
ductus_always_optimise(ductus_core)
target_include_directories(ductus_core SYSTEM PRIVATE ${DNNL_INCLUDE_DIR})
