#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

struct StrippedText {
    std::string text;
    std::vector<std::uint32_t> sourceLines;
};

/// The used declarations of the source, with their comments and in their author's layout. It may crash or run
/// for long on hostile code, so only the helper program calls it. For `abandon`, see preprocess().
StrippedText stripSource(std::string_view source, const std::function<void()>& abandon);

} // namespace ductus
