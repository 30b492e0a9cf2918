#include "report_figures.h"

#include "error_curve_plot.h"
#include "finding_plots.h"
#include "map_plot.h"
#include "matrix_plot.h"
#include "report_style.h"
#include "score_plot.h"
#include "tippett_plot.h"

#include <QThread>

#include <future>

namespace ductus {
namespace {

constexpr int figureWidth = 680;
constexpr QSize halfFigure(figureWidth / 2, 270);

QPicture recordForPage(PlotView& plot, QSize size) {
    QFont font = typeStyle(Type::Cell).font;
    font.setPixelSize(10);
    plot.setFont(font);
    return plot.record(size);
}

/// `draw` owns what it uses, as a cancelled report does not wait for it. Nor can a window that waits for
/// its worker deadlock here.
QPicture onGuiThread(std::function<QPicture()> draw, const Progress& progress) {
    const auto task = std::make_shared<std::packaged_task<QPicture()>>(std::move(draw));
    std::future<QPicture> picture = task->get_future();
    // Asked for back to back, two figures would hold the window as one.
    if (QThread::currentThread() != QCoreApplication::instance()->thread())
        QThread::msleep(3);
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (picture.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.throwIfCancelled();
    return picture.get();
}

QPicture curvesFigure(ErrorCurvePlot::Kind kind, const std::vector<EngineValidation>& engines,
                      Progress& progress) {
    return onGuiThread(
        [kind, engines] {
            ErrorCurvePlot plot(kind);
            plotErrorCurves(plot, engines);
            plot.setThreshold({});
            return recordForPage(plot, halfFigure);
        },
        progress);
}

} // namespace

bool hasFileMatrix(const CaseFindings& findings) {
    return findings.fileMatrix && !findings.fileMatrix->scores.values.empty();
}

QPicture mapFigure(const DossierPtr& dossier, Progress& progress) {
    return onGuiThread(
        [dossier] {
            MapPlot plot;
            plotMap(plot, dossier->findings);
            if (dossier->aboutOneAuthor())
                plot.highlightAuthor(plottedAuthors(dossier->findings).indexOf(dossier->options.onlyAuthor));
            return recordForPage(plot, {figureWidth, 390});
        },
        progress);
}

QPicture matrixFigure(const DossierPtr& dossier, Progress& progress) {
    return onGuiThread(
        [dossier] {
            MatrixPlot plot;
            if (hasFileMatrix(dossier->findings))
                plotFileMatrix(plot, dossier->findings);
            else
                plotAuthorMatrix(plot, dossier->findings);
            return recordForPage(plot, {figureWidth, 480});
        },
        progress);
}

QPicture rocFigure(const std::vector<EngineValidation>& engines, Progress& progress) {
    return curvesFigure(ErrorCurvePlot::Kind::Roc, engines, progress);
}

QPicture detFigure(const std::vector<EngineValidation>& engines, Progress& progress) {
    return curvesFigure(ErrorCurvePlot::Kind::Det, engines, progress);
}

QPicture tippettFigure(const EngineValidation& engine, Progress& progress) {
    return onGuiThread(
        [engine] {
            TippettPlot plot;
            plotTippett(plot, engine);
            return recordForPage(plot, halfFigure);
        },
        progress);
}

QPicture scoreFigure(const EngineScore& score, Progress& progress) {
    return onGuiThread(
        [score] {
            ScorePlot plot;
            plotScore(plot, score);
            return recordForPage(plot, {figureWidth / 2, 165});
        },
        progress);
}

} // namespace ductus
