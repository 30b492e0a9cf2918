#pragma once

#include "report_style.h"

#include <memory>

class QPainter;
class QTextLayout;

namespace ductus {

/// Plain text broken into lines. Nothing in the report is ever parsed as markup.
class TextBlock {
public:
    /// The first `boldLength` characters are bold.
    TextBlock(QString text, const TypeStyle& style, double width, Qt::Alignment alignment = Qt::AlignLeft,
              qsizetype boldLength = 0);

    [[nodiscard]] int lineCount() const;
    [[nodiscard]] double lineHeight() const { return lineHeight_; }
    [[nodiscard]] double height() const { return lineCount() * lineHeight_; }
    /// `count` lines from `first`, or all of them, with the first one's corner at `topLeft`.
    void draw(QPainter& painter, QPointF topLeft, int first = 0, int count = -1) const;

private:
    std::shared_ptr<QTextLayout> layout_;
    QColor colour_;
    double lineHeight_;
};

/// Keeps the start and the end of text that is too long for a cell or a heading.
QString shortened(const QString& text, qsizetype most);

} // namespace ductus
