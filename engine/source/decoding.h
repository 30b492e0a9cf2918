#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ductus {

enum class LineEnds : std::uint8_t { None, Lf, CrLf, Cr, Mixed };

struct DecodedText {
    /// Valid UTF-8 with no byte order mark, in which every line, the last too, ends in LF.
    std::string text;
    std::string encoding;
    LineEnds lineEnds = LineEnds::None;
};

/// Reads the bytes in the named encoding, or in the one that ICU detects if none is named.
/// Throws Error for a name that ICU does not know.
DecodedText decode(std::string_view bytes, std::string_view encoding = {});

} // namespace ductus
