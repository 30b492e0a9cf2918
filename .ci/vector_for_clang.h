// libtorch 1.13 moves a std::vector of a type that is not yet complete. Clang instantiates constexpr members
// at once, where GCC waits, so clang-tidy reads the units that include libtorch with a vector that is not
// constexpr.
#pragma once

#include <string>

#include <bits/stl_uninitialized.h>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 __fill_bits // Declared constexpr already.
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
