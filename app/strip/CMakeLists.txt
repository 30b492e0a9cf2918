add_executable(ductus-strip main.cpp)
target_link_libraries(ductus-strip PRIVATE ductus_stripper)
# For strip_protocol.h alone: the helper does not link the library that starts it.
target_include_directories(ductus-strip PRIVATE ${PROJECT_SOURCE_DIR}/engine/stripped)
# LLVM's package names libraries, such as Z3, that the preprocessor never calls.
target_link_options(ductus-strip PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
ductus_configure(ductus-strip)
