#include "plot_view.h"

#include "plot_parts.h"

#include <QAction>
#include <QTimer>
#include <QToolTip>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

constexpr double zoomStep = 1.4;
constexpr double greatestZoom = 20'000;

void clampAxis(QCPAxis& axis, double lowest, double highest) {
    const QCPRange range = axis.range();
    const double size = std::max(range.size(), (highest - lowest) / greatestZoom);
    const QSignalBlocker quiet(axis);
    axis.setRange(QCPRange(range.center() - size / 2, range.center() + size / 2).bounded(lowest, highest));
}

} // namespace

PlotView::PlotView(const QString& name, QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot(this)), caption_(new PlotCaption(plot_)),
      replotSoon_(new QTimer(this)), colours_(palette()), emptyText_(tr("There is nothing to plot yet.")) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1); // Room for the focus frame.
    layout->addWidget(plot_);

    plot_->setFocusProxy(this);
    plot_->setLocale(QLocale());
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->setAutoAddPlottableToLegend(false);
    // A buffered layer would double the pixels to allocate at each resize.
    plot_->layer(u"overlay"_s)->setMode(QCPLayer::lmLogical);
    plot_->plotLayout()->addElement(1, 0, caption_);
    plot_->plotLayout()->setRowSpacing(0);
    plot_->installEventFilter(this);
    // Unlike the plot's own queue, this one is called off when a resize has drawn the plot already.
    replotSoon_->setSingleShot(true);
    connect(replotSoon_, &QTimer::timeout, this, [this] { plot_->replot(); });
    connect(plot_, &QCustomPlot::beforeReplot, replotSoon_, &QTimer::stop);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis})
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
            keepInExtent();
            viewChanged();
        });
    addViewActions();
}

void PlotView::addViewActions() {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Zoom In")), &QAction::triggered, this, [this] { zoom(zoomStep); });
    connect(addAction(tr("Zoom Out")), &QAction::triggered, this, [this] { zoom(1 / zoomStep); });
    connect(addAction(tr("Show All")), &QAction::triggered, this, &PlotView::resetView);
    connect(addAction(tr("Export Plot…")), &QAction::triggered, this, &PlotView::askToExport);
}

void PlotView::setEmptyText(const QString& text) {
    emptyText_ = text;
    rebuild();
}

void PlotView::applyColours() {
    plot_->setBackground(colours_.background);
    caption_->setColour(colours_.faintInk);
    for (QCPAxis* axis : plot_->axisRect()->axes()) {
        axis->setBasePen(QPen(colours_.faintInk, 0.8));
        axis->setTickPen(QPen(colours_.faintInk, 0.8));
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->setLabelColor(colours_.ink);
        axis->setTickLabelColor(colours_.faintInk);
        axis->setLabelFont(plot_->font());
        axis->setTickLabelFont(plot_->font());
        axis->grid()->setPen(QPen(colours_.grid, 0.8));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    QColor veil = colours_.background;
    veil.setAlpha(225);
    plot_->legend->setBrush(veil);
    plot_->legend->setBorderPen(QPen(colours_.grid));
    plot_->legend->setTextColor(colours_.ink);
    plot_->legend->setFont(plot_->font());
    plot_->legend->setIconSize(24, 10);
    plot_->legend->setRowSpacing(0);
}

void PlotView::draw(const PlotColours& colours) {
    colours_ = colours;
    plot_->clearPlottables();
    plot_->clearItems();
    plot_->legend->setVisible(false);
    plot_->xAxis->setVisible(true);
    plot_->yAxis->setVisible(true);
    applyColours();
    hasData_ = populate();
    if (hasData_)
        return;
    setCaption({});
    setAccessibleDescription(emptyText_);
    for (QCPAxis* axis : plot_->axisRect()->axes())
        axis->setVisible(false);
    addSketch(*plot_, SketchArea::WholePlot, [this](QCPPainter& painter) {
        painter.setPen(colours_.faintInk);
        painter.drawText(plot_->viewport().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText_);
    });
}

void PlotView::rebuild() {
    draw(PlotColours(palette()));
    repaintPlot();
}

void PlotView::restart() {
    rebuild();
    resetView();
}

void PlotView::repaintPlot() {
    // A hidden plot is drawn when it is shown.
    if (isVisible())
        replotSoon_->start();
}

void PlotView::setCaption(const QString& text) {
    caption_->setText(text);
    setAccessibleDescription(text);
}

void PlotView::showLegend(Qt::Alignment corner) {
    plot_->axisRect()->insetLayout()->setInsetAlignment(0, corner);
    plot_->legend->setVisible(true);
}

QPointF PlotView::toPixel(QPointF value) const {
    return {plot_->xAxis->coordToPixel(value.x()), plot_->yAxis->coordToPixel(value.y())};
}

QTransform PlotView::toPixels() const {
    const QPointF origin = toPixel({0, 0});
    const QPointF unit = toPixel({1, 1}) - origin;
    return {unit.x(), 0, 0, unit.y(), origin.x(), origin.y()};
}

QPointF PlotView::toValue(QPointF pixel) const {
    return {plot_->xAxis->pixelToCoord(pixel.x()), plot_->yAxis->pixelToCoord(pixel.y())};
}

void PlotView::keepInExtent() {
    if (!hasData_)
        return;
    const QRectF whole = extent();
    clampAxis(*plot_->xAxis, whole.left(), whole.right());
    clampAxis(*plot_->yAxis, whole.top(), whole.bottom());
}

void PlotView::resetView() {
    if (!hasData_)
        return;
    const QRectF whole = extent();
    plot_->xAxis->setRange(whole.left(), whole.right());
    plot_->yAxis->setRange(whole.top(), whole.bottom());
    repaintPlot();
}

void PlotView::zoom(double factor) {
    plot_->xAxis->scaleRange(1 / factor);
    if (plot_->axisRect()->rangeZoom().testFlag(Qt::Vertical))
        plot_->yAxis->scaleRange(1 / factor);
    repaintPlot();
}

QPicture PlotView::record(QSize size) {
    draw(PlotColours());
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot_->toPainter(&painter, size.width(), size.height());
    painter.end();
    picture.setBoundingRect({{}, size});
    rebuild();
    return picture;
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
    QWidget::changeEvent(event);
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    const bool byKeyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    QPainter(this).fillRect(rect(), byKeyboard ? palette().color(QPalette::Highlight) : colours_.background);
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const auto pan = [this](QCPAxis* axis, int direction) {
        axis->moveRange(axis->range().size() / 8 * (axis->rangeReversed() ? -direction : direction));
        repaintPlot();
    };
    switch (event->key()) {
    case Qt::Key_Left:
        pan(plot_->xAxis, -1);
        break;
    case Qt::Key_Right:
        pan(plot_->xAxis, 1);
        break;
    case Qt::Key_Up:
        pan(plot_->yAxis, 1);
        break;
    case Qt::Key_Down:
        pan(plot_->yAxis, -1);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoom(zoomStep);
        break;
    case Qt::Key_Minus:
        zoom(1 / zoomStep);
        break;
    case Qt::Key_0:
    case Qt::Key_Home:
        resetView();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

bool PlotView::handleMouse(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    if (event.type() == QEvent::MouseMove) {
        if (grabbed_)
            dragged(pixel);
        return grabbed_;
    }
    if (event.button() != Qt::LeftButton)
        return false;
    if (event.type() == QEvent::MouseButtonPress) {
        pressedAt_ = pixel;
        grabbed_ = pressed(pixel, event.modifiers());
        return grabbed_;
    }
    const bool wasGrabbed = std::exchange(grabbed_, false);
    if (wasGrabbed)
        released();
    if ((pixel - pressedAt_).manhattanLength() <= 3)
        clicked(pixel, event.modifiers());
    return wasGrabbed;
}

bool PlotView::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Show:
        rebuild();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return hasData_ && handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const bool inside = hasData_ && plot_->axisRect()->rect().contains(help->pos());
        const QString text = inside ? hoverText(help->pos()) : QString();
        // A tooltip takes what looks like markup for markup.
        QToolTip::showText(help->globalPos(),
                           text.isEmpty() ? text
                                          : u"<p style='white-space:pre'>%1</p>"_s.arg(text.toHtmlEscaped()),
                           plot_, QRect(help->pos() - QPoint(3, 3), QSize(7, 7)));
        return true;
    }
    default:
        return false;
    }
}

} // namespace ductus
