#include "stripped_text.h"

#include "reachability.h"

namespace ductus {
namespace {

constexpr std::string_view blanks = " \t\f\v";

/// Sets tokens and comments on the lines where they were written, with the white space that they had there.
class LayoutWriter {
public:
    explicit LayoutWriter(std::string_view source) : source_(source), lineStarts_{0} {
        for (auto end = source.find('\n'); end != std::string_view::npos; end = source.find('\n', end + 1))
            lineStarts_.push_back(static_cast<std::uint32_t>(end + 1));
    }

    [[nodiscard]] std::uint32_t lineOf(std::uint32_t offset) const {
        return static_cast<std::uint32_t>(std::ranges::upper_bound(lineStarts_, offset) -
                                          lineStarts_.begin() - 1);
    }

    void write(std::string_view text, std::uint32_t offset, bool spaceBefore) {
        const std::uint32_t line = lineOf(offset);
        if (result_.sourceLines.empty() || line > result_.sourceLines.back()) {
            startLine(line);
        } else if (spaceBefore) {
            const auto written = offset > lastOffset_ ? trailingBlanks(source_.substr(0, offset)) : "";
            result_.text += written.empty() ? " " : written;
        }
        lastOffset_ = std::max(lastOffset_, offset);
        result_.text += text;
        const std::uint32_t step = source_.substr(offset).starts_with(text) ? 1 : 0;
        for (auto breaks = std::ranges::count(text, '\n'); breaks > 0; --breaks)
            result_.sourceLines.push_back(std::min(result_.sourceLines.back() + step, lastLine()));
    }

    StrippedText finish() {
        if (!result_.sourceLines.empty())
            endLine();
        return std::move(result_);
    }

private:
    static std::string_view trailingBlanks(std::string_view text) {
        return text.substr(text.find_last_not_of(blanks) + 1);
    }

    [[nodiscard]] std::uint32_t lastLine() const {
        return static_cast<std::uint32_t>(lineStarts_.size() - 1);
    }

    [[nodiscard]] std::string_view lineText(std::uint32_t line) const {
        const auto rest = source_.substr(lineStarts_[line]);
        return rest.substr(0, rest.find('\n'));
    }

    [[nodiscard]] bool isBlank(std::uint32_t line) const {
        return lineText(line).find_first_not_of(blanks) == std::string_view::npos;
    }

    void endLine() {
        if (result_.text.empty() || !blanks.contains(result_.text.back()))
            result_.text += trailingBlanks(lineText(result_.sourceLines.back()));
        result_.text += '\n';
    }

    void startLine(std::uint32_t line) {
        if (!result_.sourceLines.empty()) {
            endLine();
            std::uint32_t blank = line;
            while (blank - 1 > result_.sourceLines.back() && isBlank(blank - 1))
                --blank;
            for (; blank < line; ++blank) {
                result_.text.append(lineText(blank)) += '\n';
                result_.sourceLines.push_back(blank);
            }
        }
        result_.sourceLines.push_back(line);
        result_.text += lineText(line).substr(0, lineText(line).find_first_not_of(blanks));
    }

    std::string_view source_;
    std::vector<std::uint32_t> lineStarts_;
    std::uint32_t lastOffset_ = 0;
    StrippedText result_;
};

/// A comment shares the fate of the code that ends its line or, failing that, of the code right below it.
/// One that stands apart from all declarations, like the heading of a template, goes.
std::vector<SourceSpan> keptComments(const PreprocessedCode& code, const std::vector<bool>& used,
                                     std::span<const Declaration> declarations, const LayoutWriter& layout) {
    std::vector<bool> startsDeclaration(code.lexemes.size() + 1);
    startsDeclaration.back() = true;
    for (const auto& declaration : declarations)
        startsDeclaration[declaration.first] = true;

    std::vector<SourceSpan> kept;
    std::size_t next = code.lexemes.size();
    std::optional<std::uint32_t> keptBelow;
    for (auto comment = code.comments.rbegin(); comment != code.comments.rend(); ++comment) {
        while (next > 0 && code.lexemes[next - 1].span.begin >= comment->begin) {
            --next;
            keptBelow = used[next] ? std::optional(code.lexemes[next].span.begin) : std::nullopt;
        }
        const SourceSpan before = next > 0 ? code.lexemes[next - 1].span : SourceSpan{};
        bool keep = false;
        if (before.end > comment->begin)
            keep = false; // It is among a macro's arguments.
        else if (next > 0 && layout.lineOf(before.end) == layout.lineOf(comment->begin))
            keep = used[next - 1];
        else if (!startsDeclaration[next])
            keep = used[next];
        else
            keep = keptBelow && layout.lineOf(*keptBelow) <= layout.lineOf(comment->end) + 1;
        keptBelow = keep ? std::optional(comment->begin) : std::nullopt;
        if (keep)
            kept.push_back(*comment);
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace

StrippedText stripSource(std::string_view source, const std::function<void()>& abandon) {
    const auto code = preprocess(source, abandon);
    const LexemeReader reader(code.lexemes);
    const auto declarations = findDeclarations(reader);
    const auto used = usedLexemes(reader, declarations);

    LayoutWriter layout(source);
    const auto comments = keptComments(code, used, declarations, layout);
    auto comment = comments.begin();
    const auto hasBlankBefore = [&](std::uint32_t offset) {
        return offset > 0 && blanks.contains(source[offset - 1]);
    };
    const auto writeCommentsBefore = [&](std::size_t offset) {
        const auto first = comment;
        for (; comment != comments.end() && comment->begin < offset; ++comment)
            layout.write(source.substr(comment->begin, comment->end - comment->begin), comment->begin,
                         hasBlankBefore(comment->begin));
        return comment != first;
    };
    for (std::size_t at = 0; at < code.lexemes.size(); ++at) {
        const auto& lexeme = code.lexemes[at];
        if (!used[at])
            continue;
        const bool followsComment = writeCommentsBefore(lexeme.span.begin);
        layout.write(lexeme.text, lexeme.offset,
                     followsComment ? hasBlankBefore(lexeme.span.begin) : lexeme.spaceBefore);
    }
    writeCommentsBefore(source.size());
    return layout.finish();
}

} // namespace ductus
