#include "window_driver.h"

#include "application.h"
#include "code_edit.h"
#include "compare_view.h"
#include "map_plot.h"
#include "matrix_plot.h"
#include "project.h"
#include "report_dialog.h"
#include "table.h"

#include <QMessageBox>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QSettings>
#include <QTemporaryDir>

using namespace ductus;
using namespace ductus::driver;

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<MainWindow> window_;

    Workspace& workspace() { return window_->workspace(); }

    ExhibitId idOf(const QString& pathEnd) {
        for (const Exhibit& exhibit : workspace().evidence()->exhibits())
            if (exhibit.path.endsWith(pathEnd))
                return exhibit.id;
        return 0;
    }

    bool openSample() {
        return click(*window_, "Explore the sample case") && settle(*window_) &&
               workspace().results().complete();
    }

    QString write(const QString& name, const QByteArray& bytes) {
        const QString path = folder_->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : QString();
    }

    /// Saves the report whose dialog is open, and returns its text.
    QString savedReport() {
        auto* dialog = visible<ReportDialog>(*window_);
        if (!dialog || !QTest::qWaitFor([dialog] { return dialog->ready(); }, patience))
            return {};
        dialog->saveTo(folder_->filePath("report.pdf"));
        settle(*window_);
        QPdfDocument pdf;
        pdf.load(folder_->filePath("report.pdf"));
        QString text;
        for (int page = 0; page < pdf.pageCount(); ++page)
            text += pdf.getAllText(page).text() + u' ';
        return text.simplified();
    }

private slots:
    void initTestCase() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_.path());
        QCoreApplication::setOrganizationName("Ductus");
        QCoreApplication::setApplicationName("Ductus");
        chooseLanguage("en");
        setUpApplication();
    }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        window_ = std::make_unique<MainWindow>();
        window_->resize(1366, 700);
        window_->show();
    }

    void cleanup() { window_.reset(); }

    void starterCodeCanBeCountedAsStyle() {
        const QByteArray starter = "struct GradeBook {\n    std::map<std::string, double> gradesByStudent;\n"
                                   "    void recordGrade(const std::string& student, double grade);\n"
                                   "    double computeAverageOfAllGrades() const;\n};\n";
        for (const QString author : {"author-a", "author-b", "author-c"}) {
            QFile own(sample("known/" + author + "/primes.cpp"));
            QVERIFY(own.open(QIODevice::ReadOnly));
            write("course/known/" + author + "/primes.cpp", starter + own.readAll());
        }
        drop(*window_, {folder_->filePath("course")});
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "masked as starter code"));
        window_->pages().go(Page::StarterCode);
        QVERIFY(settle(*window_) && click(*window_, "Count it as style") && settle(*window_));
        QVERIFY(workspace().results().findings()->files.at(0).starterLines.empty());
        QVERIFY(click(*window_, "Mask it again") && settle(*window_));
        QVERIFY(!workspace().results().findings()->files.at(0).starterLines.empty());
    }

    void findingsOfVersionOneAreMarked() {
        const QString copy = folder_->filePath("old.ductus");
        QVERIFY(QFile::copy("../case/version-1-findings.ductus", copy));
        drop(*window_, {copy});
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "made by version 0.1.0. That version overstated"));
        QVERIFY(click(*window_, "Analyse again") && settle(*window_));
        QVERIFY(!says(*window_, "out of date"));
    }

    void twoDroppedFilesGoToAPdf() {
        drop(*window_, {sample("questioned/islands.cpp"), sample("known/author-b/primes.cpp")});
        QVERIFY(settle(*window_));
        QCOMPARE(window_->pages().current(), Page::Compare);
        QVERIFY(!workspace().project());
        QVERIFY(says(*window_, "likelihood ratio"));
        QVERIFY(!visible<CodeEdit>(*window_)->marks().empty());

        QVERIFY(choose(*window_, "Report…"));
        const QString text = savedReport();
        QVERIFY(text.contains("islands.cpp") && text.contains("primes.cpp"));
        QVERIFY(text.contains("likelihood ratio"));
    }

    void aBinaryFileIsRefusedWithItsReason() {
        drop(*window_, {write("program.cpp", QByteArray(400, '\0')), sample("questioned/islands.cpp")});
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "cannot be compared"));
        QVERIFY(says(*window_, "program.cpp"));
    }

    void aDroppedCaseGoesToAPdf() {
        drop(*window_, {sample()});
        QVERIFY(settle(*window_));
        QVERIFY(workspace().results().complete());
        QVERIFY(visible<Table>(*window_)->model()->rowCount() >= 4);
        workspace().saveNote({.exhibit = idOf("islands.cpp"), .text = "Seen on the <b>laptop</b>"});
        QVERIFY(settle(*window_));

        QVERIFY(choose(*window_, "Report…"));
        QString text = savedReport();
        QVERIFY(text.contains("Seen on the <b>laptop</b>"));
        QVERIFY(text.remove(u' ').contains(workspace().evidence()->find(idOf("islands.cpp"))->sha256));
        QCOMPARE(workspace().project()->auditLog().back().action, AuditAction::Exported);
    }

    void aReportOnOneAuthorNamesNobodyElse() {
        QVERIFY(openSample());
        emit workspace().requests().reportOnAuthor("author-b");
        const QString text = savedReport();
        QVERIFY(text.contains("author-b"));
        for (const char* other : {"author-a", "author-c", "author-d", "author-e"})
            QVERIFY2(!text.contains(other), other);
    }

    void cancelStopsAnAnalysisAndKeepsTheOldFindings() {
        QVERIFY(openSample());
        Results& results = workspace().results();
        const FindingsPtr before = results.findings();
        AnalysisSettings slow{.engine = EngineKind::Lda};
        slow.scoring.lda.iterations = LdaSettings::mostIterations;
        slow.scoring.lda.topics = LdaSettings::mostTopics;
        results.setMethod(slow, {});
        QVERIFY(click(*window_, "Analyse again"));
        QTRY_VERIFY_WITH_TIMEOUT(click(*window_, "Cancel"), patience);
        QVERIFY(settle(*window_));
        QCOMPARE(results.findings(), before);
        QVERIFY(says(*window_, "out of date"));
        QVERIFY(!visible<QMessageBox>(*window_));
    }

    void relabellingMakesFindingsStaleUntilItIsUndone() {
        QVERIFY(openSample());
        const ExhibitId file = idOf("islands.cpp");
        workspace().relabel({file}, Role::Known, "author-e");
        QVERIFY(settle(*window_));
        QCOMPARE(workspace().evidence()->find(file)->label.author, "author-e");
        QVERIFY(says(*window_, "out of date"));
        QVERIFY(!choose(*window_, "Export findings"));

        workspace().undoStack().undo();
        QVERIFY(settle(*window_));
        QCOMPARE(workspace().evidence()->find(file)->label.role, Role::Questioned);
        QVERIFY(!says(*window_, "out of date"));
    }

    void oddFilesAreListedAndTheRestGoOn() {
        QVERIFY(openSample());
        write("more/empty.cpp", "");
        write("more/binary.cpp", QByteArray(400, '\0'));
        QVERIFY(QFile::copy(sample("questioned/islands.cpp"), folder_->filePath("more/late.cpp")));
        drop(*window_, {folder_->filePath("more")});
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "Set aside: 2"));
        QVERIFY(click(*visible<QDialog>(*window_, "import"), "Import"));
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "Files set aside, each with its reason: 2"));
        QCOMPARE(workspace().results().findings()->attributions.size(), 5U);
        QVERIFY(visible<Table>(*window_)->model()->index(0, 0).data().toString().endsWith("late.cpp (new)"));
    }

    void aSavedCaseReopensWithItsFindings() {
        QVERIFY(openSample());
        const QString file = folder_->filePath("case.ductus");
        workspace().saveAs(file);
        QVERIFY(settle(*window_));
        const std::size_t entries = workspace().project()->auditLog().size();
        QVERIFY(choose(*window_, "Close the case"));
        QCOMPARE(window_->pages().current(), Page::Welcome);

        drop(*window_, {file});
        QVERIFY(settle(*window_));
        QVERIFY(workspace().results().complete());
        QCOMPARE(workspace().results().staleness(), Results::Staleness::Fresh);
        QCOMPARE(workspace().project()->auditLog().size(), entries);
        QVERIFY(choose(*window_, "Verify the case"));
        QVERIFY(settle(*window_));
        QVERIFY(says(*window_, "The case is intact"));
    }

    void aForeignProjectGetsAnErrorAndTheCaseStaysOpen() {
        QVERIFY(openSample());
        drop(*window_, {write("other.ductus", "not a case")});
        QVERIFY(settle(*window_));
        QVERIFY(visible<QMessageBox>(*window_));
        QVERIFY(workspace().results().complete());
    }

    void plotsOpenFilesAndPairs() {
        QVERIFY(openSample());
        const ExhibitId file = idOf("brackets.cpp");
        window_->pages().go(Page::Map);
        QVERIFY(settle(*window_));
        auto* map = visible<MapPlot>(*window_);
        const QPoint point = map->positionOf(file).value_or(QPoint());
        QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, map->mapTo(window_.get(), point));
        QVERIFY(settle(*window_));
        QCOMPARE(window_->pages().current(), Page::Code);
        QVERIFY(visible<CodeEdit>(*window_)->accessibleName().endsWith("brackets.cpp"));
        QCOMPARE(visible<QTreeView>(*window_, "exhibits")->currentIndex().data(), "brackets.cpp");

        window_->pages().go(Page::Attribution);
        QVERIFY(settle(*window_));
        const std::size_t record = visible<Table>(*window_, "questioned")->currentRecord().value_or(99);
        QCOMPARE(workspace().results().findings()->attributions.at(record).file, file);

        window_->pages().go(Page::Matrix);
        QVERIFY(settle(*window_));
        auto* matrix = visible<MatrixPlot>(*window_);
        QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {},
                          matrix->mapTo(window_.get(), matrix->positionOf(0, 1)));
        QVERIFY(settle(*window_));
        QVERIFY(visible<CompareView>(*window_)->answered());
    }

    void everyPageFitsASmallScreenAndNamesItsControls() {
        QVERIFY(openSample());
        emit workspace().requests().compare({.first = idOf("islands.cpp"), .author = "author-b"});
        workspace().selection().select({idOf("islands.cpp")});
        for (QAction* page : window_->pages().choices()) {
            page->trigger();
            QVERIFY(settle(*window_));
            const QSize least = window_->minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700, qPrintable(page->text()));
            for (const QWidget* control : window_->findChildren<QWidget*>())
                if (control->isVisible() &&
                    (control->inherits("QTreeView") || control->inherits("QComboBox") ||
                     control->inherits("QLineEdit") || control->inherits("QPlainTextEdit")))
                    QVERIFY2(!control->accessibleName().isEmpty(), qPrintable(page->text()));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
