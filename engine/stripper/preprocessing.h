#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

/// Byte offsets into the source, [begin, end).
struct SourceSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// One token of the code after preprocessing.
struct Lexeme {
    std::string text;
    /// The token itself, or the whole use of the macro that produced it.
    SourceSpan span;
    /// Where it is written. For a token of a macro's body, where the macro is named.
    std::uint32_t offset = 0;
    /// An identifier that is not a keyword.
    bool isName = false;
    bool spaceBefore = false;
};

struct PreprocessedCode {
    std::vector<Lexeme> lexemes;
    /// Those in active code, outside directives.
    std::vector<SourceSpan> comments;
};

/// Runs Clang's preprocessor for a fixed target, on an empty file system, so that no #include is found.
/// Clang cannot be interrupted: when macros expand without bound, `abandon` is called and must not return.
PreprocessedCode preprocess(std::string_view source, const std::function<void()>& abandon);

} // namespace ductus
