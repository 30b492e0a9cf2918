#include "drop_zone.h"

#include "theme.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace ductus {

QStringList localPaths(const QMimeData* mime) {
    QStringList paths;
    for (const QUrl& url : mime->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

bool acceptFiles(QDropEvent& event) {
    // Any other action would let the file manager remove the evidence.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!localPaths(event.mimeData()).isEmpty());
    return event.isAccepted();
}

DropZone::DropZone(const QString& title, const QString& advice) {
    setText(title);
    setAdvice(advice);
    setAcceptDrops(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DropZone::setAdvice(const QString& advice) {
    setAccessibleDescription(advice);
    update();
}

void DropZone::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = dragging_ || underMouse() || hasFocus();
    const QColor muted = palette().placeholderText().color();
    painter.setPen(QPen(lit ? toneColour(Tone::Same) : muted, 1.2, Qt::DashLine));
    painter.setBrush(dragging_ ? toneWash(Tone::Same) : palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

    const int middle = height() / 2;
    themedIcon("drop", Tone::Same).paint(&painter, QRect(width() / 2 - 20, middle - 66, 40, 40));
    painter.setPen(muted);
    painter.drawText(QRect(24, middle + 14, width() - 48, middle), Qt::AlignHCenter | Qt::TextWordWrap,
                     accessibleDescription());
    QFont title = font();
    title.setPointSizeF(title.pointSizeF() * 1.2);
    title.setWeight(QFont::DemiBold);
    painter.setFont(title);
    painter.setPen(palette().text().color());
    painter.drawText(QRect(12, middle - 20, width() - 24, 30), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, width() - 24));
}

void DropZone::dragEnterEvent(QDragEnterEvent* event) {
    dragging_ = acceptFiles(*event);
    update();
}

void DropZone::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dragging_ = false;
    update();
}

void DropZone::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    if (acceptFiles(*event))
        emit dropped(localPaths(event->mimeData()));
}

} // namespace ductus
