#include "syntax_spans.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <mutex>

namespace ductus {
namespace {

using KSyntaxHighlighting::Repository;

class SpanCollector final : public KSyntaxHighlighting::AbstractHighlighter {
public:
    SyntaxLines collect(const QString& text, const Progress& progress) {
        KSyntaxHighlighting::State state;
        for (const QString& line : text.split(u'\n')) {
            progress.throwIfCancelled();
            lines_.emplace_back();
            state = highlightLine(line, state);
        }
        return std::move(lines_);
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        if (format.hasTextColor(theme()))
            lines_.back().push_back({offset, length, format.textColor(theme()).rgb()});
    }

private:
    SyntaxLines lines_;
};

KSyntaxHighlighting::Definition grammarFor(const Repository& repository, const QString& fileName,
                                           Language language) {
    switch (language) {
    case Language::Cpp:
        return repository.definitionForName("C++");
    case Language::Java:
        return repository.definitionForName("Java");
    case Language::Python:
        return repository.definitionForName("Python");
    case Language::Other:
        break;
    }
    return repository.definitionForFileName(fileName.toLower());
}

} // namespace

std::function<SyntaxLines(Progress&)> syntaxWork(QString text, QString fileName, Language language,
                                                 bool dark) {
    // Made on the window's thread, as KF6 asks, and then used by one worker at a time.
    static Repository repository;
    static std::mutex turn;
    return [text = std::move(text), fileName = std::move(fileName), language, dark](Progress& progress) {
        const std::scoped_lock lock(turn);
        SpanCollector collector;
        collector.setDefinition(grammarFor(repository, fileName, language));
        collector.setTheme(repository.theme(dark ? "GitHub Dark" : "GitHub Light"));
        return collector.collect(text, progress);
    };
}

} // namespace ductus
