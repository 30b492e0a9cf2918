// Times what the analyst feels, in the real window, for `ductus-benchmark window`. Prints a line a step:
// its name, its seconds and a remark, between tabs.
#include "window_driver.h"

#include "application.h"
#include "compare_view.h"
#include "map_plot.h"
#include "project.h"
#include "report_dialog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

using namespace ductus;
using namespace ductus::driver;

namespace {

constexpr auto startOnly = "--start-only";

void print(const QString& what, qint64 milliseconds, const QString& stall = {}) {
    std::cout << what.toStdString() << '\t' << static_cast<double>(milliseconds) / 1000 << '\t'
              << stall.toStdString() << '\n'
              << std::flush;
}

/// Prints the time from `act` until `done`, and the longest that the event loop stood still meanwhile.
void measure(const QString& what, const std::function<void()>& act, const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer pulse;
    QElapsedTimer whole;
    QElapsedTimer sincePulse;
    qint64 stall = 0;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        stall = std::max(stall, sincePulse.restart());
        if (done())
            loop.quit();
    });
    whole.start();
    sincePulse.start();
    act();
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.start(2);
    loop.exec();
    print(what, whole.elapsed(), QString("longest stall %1 ms").arg(stall));
}

void panMap(MainWindow& window) {
    constexpr int frames = 60;
    window.pages().go(Page::Map);
    settle(window);
    auto* map = visible<MapPlot>(window);
    if (!map)
        return;
    map->zoom(1.3);
    QImage last = map->grab().toImage();
    int moved = 0;
    QElapsedTimer timer;
    timer.start();
    for (int frame = 0; frame < frames; ++frame) {
        QTest::keyClick(map, frame % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
        QCoreApplication::processEvents();
        const QImage shown = map->grab().toImage();
        moved += shown != std::exchange(last, shown) ? 1 : 0;
    }
    print("pan the map, a frame", timer.elapsed() / frames,
          QString("%1 of %2 frames moved").arg(moved).arg(frames));
}

void timeCase(MainWindow& window, const QString& folder, const QString& projectFile) {
    Workspace& workspace = window.workspace();
    Results& results = workspace.results();
    const auto idle = [&] { return !workspace.runner().busy(); };
    measure(
        "drop the case, until it is listed", [&] { drop(window, {folder}); },
        [&] { return workspace.project() || idle(); });
    if (!workspace.project())
        return;
    QTest::qWait(300);
    measure("cancel its analysis", [&] { workspace.runner().cancelAll(); }, idle);
    measure(
        "analyse, until the first findings", [&] { results.analyse(); },
        [&] { return results.findings() || idle(); });
    measure("the rest of the analysis", [] {}, idle);
    for (QAction* page : window.pages().choices())
        if (page->isVisible())
            measure("open " + page->text(), [page] { page->trigger(); }, idle);
    panMap(window);
    measure("preview the report", [&] { choose(window, "Report…"); }, idle);
    if (auto* dialog = visible<ReportDialog>(window))
        dialog->close();
    measure("save", [&] { workspace.saveAs(projectFile); }, idle);
    const std::size_t files = workspace.evidence()->exhibits().size();
    workspace.close();
    measure(
        QString("reopen %1 files with their findings").arg(files), [&] { drop(window, {projectFile}); },
        idle);
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 2) {
        std::cerr << "Usage: ductus-window-benchmark CASE_FOLDER\n";
        return 2;
    }
    const QTemporaryDir scratch;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    QLocale::setDefault(QLocale::English);
    setUpApplication();
    MainWindow window;
    window.resize(1366, 768);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    if (arguments[1] == startOnly) {
        std::cout << "shown\n" << std::flush;
        return 0;
    }
    settle(window);

    QElapsedTimer timer;
    timer.start();
    QProcess fresh;
    fresh.start(QApplication::applicationFilePath(), {startOnly});
    if (fresh.waitForReadyRead())
        print("start a process, until its window shows", timer.elapsed());
    fresh.waitForFinished();

    measure(
        "drop two files, until the answer",
        [&] { drop(window, {sample("questioned/islands.cpp"), sample("known/author-b/primes.cpp")}); },
        [&] {
            const auto* view = visible<CompareView>(window);
            return view && view->answered();
        });
    window.pages().go(Page::Welcome);
    timeCase(window, arguments[1], scratch.filePath("case.ductus"));
    return window.workspace().results().complete() ? 0 : 1;
}
