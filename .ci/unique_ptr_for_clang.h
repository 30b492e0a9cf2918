// LLVM 14's APFloat holds a std::unique_ptr to its own incomplete type. Clang instantiates constexpr members
// at once, where GCC waits, so clang-tidy reads the units that include it with a unique_ptr that is not
// constexpr.
#pragma once

#include <tuple>

#pragma push_macro("_GLIBCXX23_CONSTEXPR")
#undef _GLIBCXX23_CONSTEXPR
#define _GLIBCXX23_CONSTEXPR
#include <bits/unique_ptr.h>
#pragma pop_macro("_GLIBCXX23_CONSTEXPR")
