#pragma once

#include "syntax_spans.h"
#include "theme.h"

#include <QPlainTextEdit>

namespace ductus {

class Job;
class JobRunner;

/// Says something about lines `first` to `last`, both included and counting from 0.
struct LineMark {
    enum class Shape : std::uint8_t {
        Wash, ///< behind the text
        Bar,  ///< beside the line numbers
        Rule, ///< a line above `first`
        Flag, ///< behind the line number
    };
    Shape shape = Shape::Wash;
    int first = 0;
    int last = 0;
    Tone tone = Tone::Neutral;
    double strength = 1;
    QString tip;
};

/// Read-only code with line numbers, syntax colours, marks, and a ruler that shows all marks at once.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(JobRunner& runner);

    void setCode(const std::string& text, const QString& fileName, Language language);
    /// For code that is an extract: the original's line for each line, counting from 0.
    void setLineNumbers(std::vector<std::uint32_t> lines);
    void setMarks(std::vector<LineMark> marks);
    [[nodiscard]] const std::vector<LineMark>& marks() const { return marks_; }
    void showWhitespace(bool shown);
    /// Selects the lines and brings them to the middle.
    void goToLines(int first, int last);
    [[nodiscard]] int currentLine() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void colour();
    void colourVisibleLines();
    void placeMargins();
    void paintGutter();
    void paintRuler();
    void showTips(int line, const QPoint& place);
    void forVisibleLines(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    Job* colouring_;
    QWidget* gutter_;
    QWidget* ruler_;
    QString shown_;
    QString fileName_;
    Language language_ = Language::Other;
    /// A line's spans are handed to its layout, and cleared here, when it first comes into view.
    SyntaxLines spans_;
    std::vector<LineMark> marks_;
    std::vector<std::uint32_t> lineNumbers_;
};

} // namespace ductus
