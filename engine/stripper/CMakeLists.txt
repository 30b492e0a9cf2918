# The only code that includes Clang. It runs in ductus-strip alone; other programs link ductus_stripped.
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-14)

# Linked statically, the two small libraries start in a millisecond and are the same on every machine.
find_library(CLANG_LEX_LIBRARY clangLex HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
find_library(CLANG_BASIC_LIBRARY clangBasic HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)

ductus_library(stripper PRIVATE ${CLANG_LEX_LIBRARY} ${CLANG_BASIC_LIBRARY} LLVMSupport)
target_include_directories(ductus_stripper SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
