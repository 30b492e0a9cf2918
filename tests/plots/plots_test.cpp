#include "error.h"
#include "error_curve_plot.h"
#include "export_file.h"
#include "learning_curve_plot.h"
#include "map_plot.h"
#include "matrix_plot.h"
#include "score_plot.h"
#include "tippett_plot.h"

#include <QFile>
#include <QHelpEvent>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocumentFragment>
#include <QThread>
#include <QToolTip>

#include <atomic>

using namespace ductus;
using namespace Qt::StringLiterals;
using Exhibits = std::vector<std::int64_t>;

namespace {

void showPlot(PlotView& plot) {
    plot.resize(600, 450);
    plot.show();
    QVERIFY(QTest::qWaitForWindowExposed(&plot));
    QCoreApplication::processEvents();
}

void fillMap(MapPlot& map) {
    map.setMarkers({{1, {0, 0}, 0, u"<b>one</b>.cpp"_s},
                    {2, {1, 1}, 0, u"two.cpp"_s},
                    {3, {9, 9}, 1, u"three.cpp"_s},
                    {4, {5, 2}, {}, u"four.cpp"_s}},
                   {u"author-a"_s, u"author-b"_s});
    showPlot(map);
}

void dragThrough(QWidget& widget, const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(widget.windowHandle(), Qt::LeftButton, modifiers, path.front());
    for (const QPoint& point : path)
        QTest::mouseMove(widget.windowHandle(), point);
    QTest::mouseRelease(widget.windowHandle(), Qt::LeftButton, modifiers, path.back());
}

QString hover(QWidget& widget, QPoint position) {
    QWidget* child = widget.childAt(position);
    QHelpEvent event(QEvent::ToolTip, child->mapFromParent(position), widget.mapToGlobal(position));
    QCoreApplication::sendEvent(child, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

QStringList numberedNames(int count) {
    QStringList names;
    for (int index = 0; index < count; ++index)
        names << u"file-%1"_s.arg(index);
    return names;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOpensTheFileAndALassoSelects() {
        MapPlot map;
        fillMap(map);
        const QSignalSpy opened(&map, &MapPlot::exhibitActivated);
        const QSignalSpy selected(&map, &MapPlot::exhibitsSelected);
        QTest::mouseClick(map.windowHandle(), Qt::LeftButton, {}, map.positionOf(4).value_or(QPoint()));
        QCOMPARE(opened.size(), 1);
        QCOMPARE(opened.front().front().toLongLong(), 4);

        const QRect around =
            QRect::span(map.positionOf(1).value_or(QPoint()), map.positionOf(2).value_or(QPoint()))
                .adjusted(-9, -9, 9, 9);
        dragThrough(map, {around.topLeft(), around.topRight(), around.bottomRight(), around.bottomLeft()},
                    Qt::ShiftModifier);
        QCOMPARE(selected.back().front().value<Exhibits>(), (Exhibits{1, 2}));
        QCOMPARE(opened.size(), 1);
    }

    void theKeyboardZoomsPansAndOpens() {
        MapPlot map;
        fillMap(map);
        const std::optional<QPoint> whole = map.positionOf(3);
        QTest::keyClick(&map, Qt::Key_Left);
        QCOMPARE(map.positionOf(3), whole);
        QTest::keyClick(&map, Qt::Key_Plus);
        const std::optional<QPoint> close = map.positionOf(3);
        QVERIFY(close != whole);
        QTest::keyClick(&map, Qt::Key_Right);
        QVERIFY(map.positionOf(3).value_or(QPoint()).x() < close.value_or(QPoint()).x());
        QTest::keyClick(&map, Qt::Key_Home);
        QCOMPARE(map.positionOf(3), whole);

        const QSignalSpy opened(&map, &MapPlot::exhibitActivated);
        QTest::keyClicks(&map, u"nn"_s);
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(opened.front().front().toLongLong(), 2);
    }

    void markupInANameStaysText() {
        MapPlot map;
        fillMap(map);
        QCOMPARE(hover(map, map.positionOf(1).value_or(QPoint())), u"<b>one</b>.cpp\nauthor-a");
    }

    void exportsAreWhiteAndCarryTheCaveat() {
        MapPlot map;
        map.setPalette(QPalette(Qt::black));
        fillMap(map);
        QVERIFY(map.grab().toImage().pixelColor(3, 3).lightness() < 60);

        const QTemporaryDir folder;
        const auto exported = [&](const QString& name) {
            const QString hash = map.exportTo(folder.filePath(name));
            QFile file(folder.filePath(name));
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            return sha256(bytes) == hash ? bytes : QByteArray();
        };
        QCOMPARE(QImage::fromData(exported(u"map.png"_s)).pixelColor(3, 3), QColor(Qt::white));
        const QByteArray svg = exported(u"map.svg"_s);
        QVERIFY(svg.contains("Distances on it are not evidence"));
        QVERIFY(!svg.contains("<image"));
        QVERIFY(exported(u"map.PDF"_s).startsWith("%PDF"));
        QVERIFY_THROWS_EXCEPTION(Error, map.exportTo(folder.filePath(u"map.bmp"_s)));
    }

    void aCellOpensItsPair() {
        MatrixPlot matrix;
        Matrix cells(3, 3, 0);
        cells(2, 1) = -2;
        matrix.setMatrix({.names = numberedNames(3), .cells = cells, .likelihoodRatios = true});
        showPlot(matrix);
        QVERIFY(hover(matrix, matrix.positionOf(2, 1)).endsWith(u"1/100"));
        const QColor colour = matrix.grab().toImage().pixelColor(matrix.positionOf(2, 1));
        QVERIFY(colour.red() > colour.blue() + 50);

        const QSignalSpy opened(&matrix, &MatrixPlot::cellActivated);
        QTest::mouseClick(matrix.windowHandle(), Qt::LeftButton, {}, matrix.positionOf(2, 1));
        QTest::keyClick(&matrix, Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(&matrix, Qt::Key_Return);
        QCOMPARE(opened.size(), 2);
        QCOMPARE(opened[0][0].toInt(), 2);
        QCOMPARE(opened[0][1].toInt(), 1);
        QCOMPARE(opened[1][0].toInt(), 1);
    }

    void aLargeMatrixComputesOnlyWhatIsOnScreen() {
        std::atomic<std::size_t> mostCells = 0;
        std::atomic<bool> onGuiThread = false;
        MatrixPlot matrix;
        matrix.setMatrix({.names = numberedNames(10'000),
                          .compute = [&](MatrixData::Indices rows, MatrixData::Indices columns, Progress&) {
                              mostCells = std::max<std::size_t>(mostCells, rows.size() * columns.size());
                              onGuiThread = onGuiThread || QThread::currentThread() == thread();
                              Matrix cells(rows.size(), columns.size());
                              for (std::size_t row = 0; row < rows.size(); ++row)
                                  for (std::size_t column = 0; column < columns.size(); ++column)
                                      cells(row, column) =
                                          static_cast<float>(rows[row]) - static_cast<float>(columns[column]);
                              return cells;
                          }});
        QSignalSpy computed(&matrix, &MatrixPlot::cellsComputed);
        showPlot(matrix);
        QTRY_VERIFY(matrix.accessibleDescription().contains(u"sample"));
        matrix.zoom(1000);
        QTRY_VERIFY(!matrix.accessibleDescription().contains(u"sample"));
        QCOMPARE(hover(matrix, matrix.positionOf(5002, 4999)), u"file-5002\nfile-4999\nScore 3.00");
        QVERIFY(mostCells <= 60'000);
        QVERIFY(!onGuiThread);
    }

    void theThresholdCanBeDragged() {
        ErrorCurvePlot roc(ErrorCurvePlot::Kind::Roc);
        roc.setCurves(
            {{u"Fused"_s, {{0, 1, 0}, {1, 0.5, 0.05}, {2, 0.1, 0.1}, {3, 0.01, 0.5}, {4, 0, 1}}, 0.1, 0.9}});
        showPlot(roc);
        QVERIFY(roc.accessibleDescription().contains(u"10% false links, 10% missed"));
        const QPoint start = roc.thresholdPosition().value_or(QPoint());
        dragThrough(roc, {start, start + QPoint(-30, 140)});
        QVERIFY(roc.accessibleDescription().contains(u"1.0% false links, 50% missed"));
        const QSignalSpy moved(&roc, &ErrorCurvePlot::thresholdMoved);
        QTest::keyClicks(&roc, u"]]"_s);
        QCOMPARE(moved.back().front().value<RocPoint>().threshold, 4.0);
    }

    void aScoreIsPlacedInBothDistributions() {
        ScorePlot plot;
        plot.setScores(2.5, {2, 3, 4, 5}, {0, 1, 2, 3}, u"Score"_s);
        showPlot(plot);
        QCOMPARE(plot.accessibleDescription(),
                 u"2.50 is above 75% of different-author and 25% of same-author reference scores.");
    }

    void theLearningCurveKeepsTheBestError() {
        LearningCurvePlot plot;
        showPlot(plot);
        plot.addStep(1, 3, 0.2);
        plot.addStep(2, 2, 0.12);
        plot.addStep(3, 1, 0.15);
        QVERIFY(plot.accessibleDescription().endsWith(u"12%"));
        plot.clear();
        QVERIFY(plot.accessibleDescription().contains(u"once training has begun"));
    }

    void anEmptyPlotSaysWhatToDo() {
        TippettPlot plot;
        plot.setEmptyText(u"Analyse the case."_s);
        plot.setCurves({});
        showPlot(plot);
        QTest::keyClick(&plot, Qt::Key_Plus);
        QCOMPARE(plot.accessibleDescription(), u"Analyse the case.");
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
