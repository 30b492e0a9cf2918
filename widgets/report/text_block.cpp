#include "text_block.h"

#include <QPainter>
#include <QTextLayout>

namespace ductus {

TextBlock::TextBlock(QString text, const TypeStyle& style, double width, Qt::Alignment alignment,
                     qsizetype boldLength)
    : layout_(std::make_shared<QTextLayout>(text.replace(u'\n', QChar::LineSeparator), style.font)),
      colour_(style.colour), lineHeight_(style.lineHeight) {
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    option.setTabStopDistance(24 * pt);
    layout_->setTextOption(option);
    layout_->setCacheEnabled(true);
    if (boldLength > 0) {
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        layout_->setFormats({{0, static_cast<int>(boldLength), bold}});
    }
    layout_->beginLayout();
    for (QTextLine line = layout_->createLine(); line.isValid(); line = layout_->createLine()) {
        line.setLineWidth(width);
        // One baseline for every font, so that cells in different fonts line up.
        line.setPosition({0, (line.lineNumber() + 0.76) * lineHeight_ - line.ascent()});
    }
    layout_->endLayout();
}

int TextBlock::lineCount() const {
    return layout_->lineCount();
}

void TextBlock::draw(QPainter& painter, QPointF topLeft, int first, int count) const {
    painter.setPen(colour_);
    const int end = count < 0 ? lineCount() : first + count;
    for (int line = first; line < end; ++line)
        layout_->lineAt(line).draw(&painter, topLeft - QPointF(0, first * lineHeight_));
}

QString shortened(const QString& text, qsizetype most) {
    return text.size() <= most ? text : text.first(most / 2) + u'…' + text.last(most / 2 - 1);
}

} // namespace ductus
