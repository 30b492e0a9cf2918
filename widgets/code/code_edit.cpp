#include "code_edit.h"

#include "job_runner.h"
#include "parts.h"
#include "safe_text.h"

#include <QFontDatabase>
#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace ductus {
namespace {

// Laying out a longer line would stall the window.
constexpr qsizetype longestLineShown = 4000;
constexpr int rulerWidth = 12;
constexpr int barWidth = 6;

QString displayText(const std::string& text) {
    QStringList lines = visibleCode(QString::fromStdString(text)).split(u'\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    for (QString& line : lines)
        if (const qsizetype rest = line.size() - longestLineShown; rest > 0)
            line = line.first(longestLineShown) + u' ' +
                   CodeEdit::tr("[characters not shown here: %1]").arg(QLocale().toString(rest));
    return lines.join(u'\n');
}

bool covers(const LineMark& mark, int line) {
    return mark.first <= line && line <= mark.last;
}

} // namespace

CodeEdit::CodeEdit(JobRunner& runner)
    : colouring_(new Job(runner, this)), gutter_(new QWidget(this)), ruler_(new QWidget(this)) {
    setReadOnly(true);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    gutter_->installEventFilter(this);
    ruler_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeEdit::colourVisibleLines);
}

void CodeEdit::setCode(const std::string& text, const QString& fileName, Language language) {
    marks_.clear();
    spans_.clear();
    lineNumbers_.clear();
    shown_ = displayText(text);
    fileName_ = fileName;
    language_ = language;
    setPlainText(shown_);
    placeMargins();
    colour();
}

void CodeEdit::setLineNumbers(std::vector<std::uint32_t> lines) {
    lineNumbers_ = std::move(lines);
    gutter_->update();
}

void CodeEdit::setMarks(std::vector<LineMark> marks) {
    marks_ = std::move(marks);
    viewport()->update();
    gutter_->update();
    ruler_->update();
}

void CodeEdit::showWhitespace(bool shown) {
    QTextOption option = document()->defaultTextOption();
    option.setFlags(option.flags().setFlag(QTextOption::ShowTabsAndSpaces, shown));
    document()->setDefaultTextOption(option);
}

void CodeEdit::goToLines(int first, int last) {
    const auto block = [this](int line) {
        return document()->findBlockByNumber(std::clamp(line, 0, blockCount() - 1));
    };
    QTextCursor cursor(block(last));
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.setPosition(block(first).position(), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
}

int CodeEdit::currentLine() const {
    return textCursor().blockNumber();
}

void CodeEdit::colour() {
    if (shown_.isEmpty())
        return colouring_->abandon();
    colouring_->start(syntaxWork(shown_, fileName_, language_, darkTheme()), [this](SyntaxLines spans) {
        spans_ = std::move(spans);
        colourVisibleLines();
    });
}

void CodeEdit::colourVisibleLines() {
    const int first = verticalScrollBar()->value();
    const int last = first + viewport()->height() / fontMetrics().height() + 1;
    for (int line = first; line <= last && std::cmp_less(line, spans_.size()); ++line) {
        QList<QTextLayout::FormatRange> formats;
        for (const SyntaxSpan& span : std::exchange(spans_[line], {})) {
            QTextCharFormat format;
            format.setForeground(QColor(span.colour));
            formats.append({span.start, span.length, format});
        }
        if (const QTextBlock block = document()->findBlockByNumber(line);
            !formats.isEmpty() && block.isValid()) {
            block.layout()->setFormats(formats);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void CodeEdit::forVisibleLines(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        visit(block, QRectF(0, area.top(), viewport()->width(), area.height()));
    }
}

void CodeEdit::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        forVisibleLines([&](const QTextBlock& block, const QRectF& area) {
            for (const LineMark& mark : marks_) {
                if (!covers(mark, block.blockNumber()))
                    continue;
                if (mark.shape == LineMark::Shape::Wash)
                    painter.fillRect(area, toneWash(mark.tone, mark.strength));
                else if (mark.shape == LineMark::Shape::Rule)
                    painter.fillRect(QRectF(0, area.top() - 1, area.width(), 2), toneColour(mark.tone));
            }
        });
    }
    QPlainTextEdit::paintEvent(event);
}

void CodeEdit::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().alternateBase());
    painter.setPen(palette().placeholderText().color());
    const int numbers = gutter_->width() - barWidth;
    forVisibleLines([&](const QTextBlock& block, const QRectF& area) {
        for (const LineMark& mark : marks_) {
            if (!covers(mark, block.blockNumber()))
                continue;
            if (mark.shape == LineMark::Shape::Bar)
                painter.fillRect(QRectF(numbers, area.top(), barWidth, area.height()),
                                 toneWash(mark.tone, 2.5 * mark.strength));
            else if (mark.shape == LineMark::Shape::Flag)
                painter.fillRect(QRectF(0, area.top(), numbers, area.height()), toneWash(mark.tone, 1.6));
        }
        const auto line = static_cast<std::uint32_t>(block.blockNumber());
        painter.drawText(QRectF(0, area.top(), numbers - 4, area.height()), Qt::AlignRight,
                         QString::number(1 + (line < lineNumbers_.size() ? lineNumbers_[line] : line)));
    });
}

void CodeEdit::paintRuler() {
    QPainter painter(ruler_);
    painter.fillRect(ruler_->rect(), palette().alternateBase());
    const double step = std::min<double>(fontMetrics().height(), 1.0 * ruler_->height() / blockCount());
    for (const LineMark& mark : marks_) {
        const bool side = mark.shape == LineMark::Shape::Bar;
        const double height = mark.shape == LineMark::Shape::Rule ? 0 : step * (mark.last - mark.first + 1);
        painter.fillRect(QRectF(side ? 0 : barWidth, step * mark.first, barWidth, std::max(2.0, height)),
                         toneWash(mark.tone, 2.5 * mark.strength));
    }
}

void CodeEdit::placeMargins() {
    const int gutterWidth =
        fontMetrics().horizontalAdvance(QString::number(std::max(1000, blockCount()))) + 10 + barWidth;
    setViewportMargins(gutterWidth, 0, rulerWidth, 0);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    const QRect area = viewport()->geometry();
    gutter_->setGeometry(area.left() - gutterWidth, area.top(), gutterWidth, area.height());
    ruler_->setGeometry(area.right() + 1, area.top(), rulerWidth, area.height());
    ruler_->update();
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
    colourVisibleLines();
}

void CodeEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colour();
    else if (event->type() == QEvent::FontChange)
        placeMargins();
}

void CodeEdit::showTips(int line, const QPoint& place) {
    QStringList tips;
    for (const LineMark& mark : marks_)
        if (covers(mark, line) && !mark.tip.isEmpty())
            tips << mark.tip;
    QToolTip::showText(place, plainToolTip(tips.join(u'\n')), this);
}

bool CodeEdit::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    showTips(cursorForPosition(help->pos()).blockNumber(), help->globalPos());
    return true;
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
    } else if (watched == gutter_ && event->type() == QEvent::ToolTip) {
        return viewportEvent(event);
    } else if (watched == ruler_ && event->type() == QEvent::Paint) {
        paintRuler();
    } else if (watched == ruler_ && event->type() == QEvent::MouseButtonPress) {
        const double y = static_cast<QMouseEvent*>(event)->position().y();
        const auto line =
            static_cast<int>(std::max(y / fontMetrics().height(), y * blockCount() / ruler_->height()));
        goToLines(line, line);
    } else {
        return QPlainTextEdit::eventFilter(watched, event);
    }
    return true;
}

} // namespace ductus
