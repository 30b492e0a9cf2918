#include "decoding.h"

#include "error.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <limits>

namespace ductus {
namespace {

constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

std::int32_t icuLength(std::string_view bytes) {
    if (bytes.size() > std::numeric_limits<std::int32_t>::max() / 4)
        throw Error("The text is too large to decode.");
    return static_cast<std::int32_t>(bytes.size());
}

/// Nearly all code is, and then neither the detector nor a converter has anything to add.
bool isUtf8Text(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    u_strFromUTF8(nullptr, 0, &length, bytes.data(), icuLength(bytes), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string detectedEncoding(std::string_view bytes) {
    // ICU gives this much to whatever it can't rule out, UTF-16 for any bytes at all.
    constexpr std::int32_t merelyPossible = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), icuLength(bytes), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const bool likely = match != nullptr && ucsdet_getConfidence(match, &status) > merelyPossible;
    const std::string name = likely ? ucsdet_getName(match, &status) : "";
    // Its mainframe guesses, such as "IBM420_ltr", are names that it has no converter for.
    return name.empty() || name.starts_with("IBM42") ? "windows-1252" : name;
}

std::string convertToUtf8(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    const icu::UnicodeString wide(bytes.data(), icuLength(bytes), converter.getAlias(), status);
    if (U_FAILURE(status) != 0)
        throw Error("The encoding \"" + encoding + "\" is not known.");
    std::string text;
    return wide.toUTF8String(text);
}

LineEnds unifyLineEnds(std::string& text) {
    LineEnds found = LineEnds::None;
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        char letter = text[at];
        if (letter == '\n' || letter == '\r') {
            LineEnds kind = letter == '\n' ? LineEnds::Lf : LineEnds::Cr;
            if (letter == '\r' && text[at + 1] == '\n') {
                kind = LineEnds::CrLf;
                ++at;
            }
            found = found == LineEnds::None || found == kind ? kind : LineEnds::Mixed;
            letter = '\n';
        }
        text[length++] = letter;
    }
    text.resize(length);
    if (!text.empty() && text.back() != '\n')
        text += '\n';
    return found;
}

} // namespace

DecodedText decode(std::string_view bytes, std::string_view encoding) {
    DecodedText decoded;
    if ((encoding.empty() || encoding == "UTF-8") && isUtf8Text(bytes)) {
        decoded.encoding = "UTF-8";
        decoded.text.reserve(bytes.size() + 1);
        decoded.text = bytes;
    } else {
        decoded.encoding = encoding.empty() ? detectedEncoding(bytes) : std::string(encoding);
        decoded.text = convertToUtf8(bytes, decoded.encoding);
    }
    if (decoded.text.starts_with(utf8ByteOrderMark))
        decoded.text.erase(0, utf8ByteOrderMark.size());
    decoded.lineEnds = unifyLineEnds(decoded.text);
    return decoded;
}

} // namespace ductus
