#include "error.h"
#include "export_file.h"
#include "plot_view.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

bool playOn(QPaintDevice& device, const QPicture& picture) {
    QPainter painter(&device);
    painter.drawPicture(0, 0, picture);
    return painter.end();
}

bool writePng(QIODevice& file, const QPicture& picture) {
    constexpr int sharpness = 3;
    QImage image(picture.boundingRect().size() * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.drawPicture(0, 0, picture);
    return painter.end() && image.save(&file, "PNG");
}

bool writeSvg(QIODevice& file, const QPicture& picture, const QString& title) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(picture.logicalDpiX());
    svg.setSize(picture.boundingRect().size());
    svg.setViewBox(picture.boundingRect());
    svg.setTitle(title);
    return playOn(svg, picture);
}

bool writePdf(QIODevice& file, const QPicture& picture, const QString& title) {
    QPdfWriter pdf(&file);
    const QSizeF inches = QSizeF(picture.boundingRect().size()) / picture.logicalDpiX();
    pdf.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(title);
    return playOn(pdf, picture);
}

} // namespace

QString PlotView::exportTo(const QString& path) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != u"png" && format != u"svg" && format != u"pdf")
        throw Error(tr("A plot can be exported as .png, .svg or .pdf.").toStdString());
    const QPicture picture = record(size().expandedTo({640, 440}));
    QString hash = writeExport(path, [&](QIODevice& file) {
        const bool written = format == u"png"   ? writePng(file, picture)
                             : format == u"svg" ? writeSvg(file, picture, accessibleName())
                                                : writePdf(file, picture, accessibleName());
        if (!written)
            throw Error(tr("The plot could not be written: %1").arg(file.errorString()).toStdString());
    });
    emit exported(path, hash);
    return hash;
}

void PlotView::askToExport() {
    QFileDialog dialog(this, tr("Export Plot"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({u"PNG (*.png)"_s, u"SVG (*.svg)"_s, u"PDF (*.pdf)"_s});
    dialog.setDefaultSuffix(u"png"_s);
    dialog.selectFile(accessibleName());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog](const QString& filter) { dialog.setDefaultSuffix(filter.first(3).toLower()); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        exportTo(dialog.selectedFiles().constFirst());
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, tr("Export Plot"), QString::fromUtf8(error.what()),
                        QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace ductus
