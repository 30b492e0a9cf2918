#include "number_words.h"
#include "plot_colours.h"
#include "report_sections.h"

#include <QPainter>

#include <algorithm>

namespace ductus {

void writeScale(Typesetter& page, std::optional<double> log10Lr) {
    page.place(44 * pt, [log10Lr, width = page.width()](QPainter& painter) {
        constexpr double inset = 20 * pt;
        constexpr double barTop = 18 * pt;
        constexpr double barHeight = 7 * pt;
        const auto place = [&](double value) {
            return inset + (std::clamp(value, -4.0, 4.0) + 4) / 8 * (width - 2 * inset);
        };
        const TypeStyle small = typeStyle(Type::Small);
        const PlotColours colours;
        for (int step = -4; step <= 4; ++step) {
            if (step < 4)
                painter.fillRect(
                    QRectF(place(step) + pt / 2, barTop, place(step + 1) - place(step) - pt, barHeight),
                    colours.diverging((step + 0.5) / 4));
            TextBlock(ratioText(step), small, 60 * pt, Qt::AlignHCenter)
                .draw(painter, {place(step) - 30 * pt, barTop + barHeight + pt});
        }
        TextBlock(Report::tr("Supports different authors"), small, width).draw(painter, {inset, 0});
        TextBlock(Report::tr("Supports the same author"), small, width - inset, Qt::AlignRight)
            .draw(painter, {});
        if (!log10Lr)
            return;
        const QPointF tip(place(*log10Lr), barTop + barHeight / 2);
        painter.setPen(QPen(Qt::white, 0.6 * pt));
        painter.setBrush(QColor(ink::text));
        painter.drawPolygon(QPolygonF{tip, tip + QPointF(-5, -10) * pt, tip + QPointF(5, -10) * pt});
    });
}

} // namespace ductus
