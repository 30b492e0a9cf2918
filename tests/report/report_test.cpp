#include "error.h"
#include "excerpts.h"
#include "name_mask.h"
#include "staged_case.h"
#include "translations.h"

#include <QBuffer>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace ductus;
using namespace Qt::StringLiterals;

namespace {

struct ReadReport {
    QByteArray bytes;
    QStringList pages;
    QString text;
    QSize pageSize;

    /// The phrases that are, or are not, in the text.
    [[nodiscard]] QStringList filter(QStringList phrases, bool present) const {
        phrases.removeIf(
            [&](const QString& phrase) { return text.contains(phrase, Qt::CaseInsensitive) != present; });
        return phrases;
    }
    [[nodiscard]] QStringList missing(const QStringList& phrases) const { return filter(phrases, false); }
    [[nodiscard]] QStringList found(const QStringList& phrases) const { return filter(phrases, true); }
};

ReadReport readPdf(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QPdfDocument document(nullptr);
    document.load(&buffer);
    ReadReport report{bytes, {}, {}, document.pagePointSize(0).toSize()};
    for (int page = 0; page < document.pageCount(); ++page)
        report.pages << document.getAllText(page).text().simplified();
    report.text = report.pages.join(u' ') + document.metaData(QPdfDocument::MetaDataField::Title).toString();
    return report;
}

ReadReport render(const ReportSource& source, const ReportOptions& options = {}) {
    Progress progress;
    return readPdf(renderReport(source, options, progress));
}

const QStringList none;

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installTranslations(u"en"_s); }

    void aCaseReportIsWhole() {
        const ReportSource source = staged::source();
        source.project->saveNote({.exhibit = 7, .line = 0, .text = u"Seen <u>twice</u> %1"_s});
        const ReadReport report = render(source, {.paper = Paper::A4});
        QCOMPARE(report.missing({"Week <b>one</b>",
                                 "Test laboratory",
                                 "2031/17",
                                 "examiner-a",
                                 "requester-a",
                                 "Propositions",
                                 "Strong support for amber_heron (likelihood ratio 1,500)",
                                 "cedar-<i>lynx</i>",
                                 "Does not fit the other files of amber_heron (likelihood ratio 1/310)",
                                 "Exhibits 1 and 5 are near-copies",
                                 "at most 0.03 for each file",
                                 "5.1% (4.3% to 6.2%)",
                                 "no space after a comma",
                                 "int asked7 = 0;",
                                 "int known1",
                                 "Author: secret_handle",
                                 "Without the shared passages the likelihood ratio is 39",
                                 "Distances on it are not evidence",
                                 "Seen <u>twice</u> %1",
                                 "Place and date",
                                 "Glossary",
                                 "structured after",
                                 "were intact",
                                 sha256("model"),
                                 source.project->evidence()->find(4)->sha256,
                                 source.project->auditLog().back().hash}),
                 none);
        QCOMPARE(report.found({"complies", "compliant", "Out of date", "Synthetic"}), none);
        QCOMPARE(report.pageSize, QSize(595, 842));
        QVERIFY(!report.bytes.contains("/Subtype /Image"));
        for (qsizetype page = 0; page < report.pages.size(); ++page) {
            QVERIFY(report.pages[page].contains(u"Page %1 of %2"_s.arg(page + 1).arg(report.pages.size())));
            QVERIFY(report.pages[page].contains(u"Unsaved case"));
        }
    }

    void theSummaryKeepsToOnePage_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : availableLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void theSummaryKeepsToOnePage() {
        QFETCH(QString, language);
        installTranslations(language);
        const ReadReport report = render(staged::source(30), {.paper = Paper::Letter});
        QCOMPARE(report.pageSize, QSize(612, 792));
        const QStringList english{"Propositions", "Strong support", "The case was created", "after a comma"};
        QCOMPARE(report.found(english), language == u"en" ? english : none);
        QCOMPARE(report.found({"(s)"}), none);
        QVERIFY(
            report.pages[1].startsWith(u"1 "_s + QCoreApplication::translate("ductus::Report", "Summary")));
        QVERIFY(report.pages[2].startsWith(u"2 "_s +
                                           QCoreApplication::translate("ductus::Report", "Propositions")));
    }

    void aReportOnOneAuthorExposesNoOther() {
        const ReportSource source = staged::source();
        source.project->saveNote({.text = u"The whole class is suspect"_s});
        source.project->saveNote({.exhibit = 3, .text = u"Private remark"_s});
        source.project->saveNote({.exhibit = 2, .text = u"Sat beside BIRCH otter"_s});
        const ReadReport report = render(source, {.onlyAuthor = staged::authors[0]});
        QCOMPARE(report.missing({"known/amber_heron/task2.cpp", "int known2", "Sat beside another author",
                                 "Fits the other files of amber_heron", "Strong support for amber_heron"}),
                 none);
        QCOMPARE(report.found({"birch", "otter", "ötter", "cedar", "lynx", "task3", "task5", "known3",
                               "known4", "known5", "asked8", "from_somebody", "secret_handle", "whole class",
                               "Private remark", source.project->evidence()->find(5)->sha256}),
                 none);
        QVERIFY_THROWS_EXCEPTION(Error, render(source, {.onlyAuthor = u"nobody"_s}));
    }

    void aFileGivenToSomeoneElseLeavesTheOldOwnersReport() {
        const ReportSource source = staged::source();
        source.project->relabel({{2, {Role::Known, staged::authors[1]}}});
        const ReadReport report = render(source, {.onlyAuthor = staged::authors[0]});
        QCOMPARE(report.found({"known2", "task2", "birch"}), none);
        QCOMPARE(report.pages.filter(u"Out of date"_s), report.pages);
    }

    void pseudonymsReachPathsCodeAndNotes() {
        const ReportSource source = staged::source();
        source.project->saveNote({.text = u"Ask Amber Heron"_s});
        const ReadReport report = render(source, {.pseudonymise = true});
        QCOMPARE(report.missing({"Strong support for Author 1", "Did Author 2 write it?", "Ask Author 1",
                                 "int known1 = [name]Helper([name], [name]);"}),
                 none);
        QCOMPARE(report.found(
                     {"amber", "heron", "birch", "ötter", "cedar", "lynx", "from_somebody", "secret_handle"}),
                 none);
        QVERIFY(pseudonymKey(source).contains("Author 1,amber_heron\n"));
    }

    void namesAreMaskedAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("masked");
        QTest::newRow("own name") << "elm_fox2"
                                  << "elm_fox2";
        QTest::newRow("whole, another separator") << "by Elm-Owl."
                                                  << "by X.";
        QTest::newRow("camel case") << "owlSort"
                                    << "[name]Sort";
        QTest::newRow("short, inside a word") << "slowly"
                                              << "slowly";
        QTest::newRow("long, inside a word") << "com.jmarten"
                                             << "com.j[name]";
        QTest::newRow("decomposed accent") << u"Ma\u0301rten"_s << "[name]";
        QTest::newRow("no word breaks") << u"谢谢白鹭同学"_s << u"谢谢X同学"_s;
    }
    void namesAreMaskedAsPeopleWriteThem() {
        QFETCH(QString, text);
        const NameMask mask({u"elm_fox2"_s, u"elm_owl"_s, u"PineMarten7"_s, u"白鹭"_s},
                            [](const QString& author) { return author == u"elm_fox2" ? author : u"X"_s; });
        QTEST(mask.apply(text), "masked");
    }

    void aChoiceOfFindingsIsDisclosed() {
        const ReadReport report = render(staged::source(), {.items = {{{ReportItem::Kind::Attribution, 8}}}});
        QCOMPARE(report.missing({"int asked8", "all 4 findings", "as chosen by the examiner: 1",
                                 "Strong support for amber_heron"}),
                 none);
        QCOMPARE(report.found({"int asked7"}), none);
    }

    void twoFilesNeedNoCase() {
        const EvidencePtr evidence = staged::project()->evidence();
        const auto pair =
            std::make_shared<const Evidence>(std::vector{*evidence->find(7), *evidence->find(8)});
        CaseFindings findings{
            .provenance = {.version = getSoftwareVersion(), .evidenceFingerprint = pair->fingerprint()},
            .comparisons = {staged::comparison(7, 8, {}, -1.5)}};
        const ReadReport report = render({.evidence = pair,
                                          .details = {.synthetic = true},
                                          .findings = std::make_shared<const CaseFindings>(findings)});
        QCOMPARE(report.missing({"No case file", "Synthetic evidence",
                                 "Moderate support for different authors (likelihood ratio 1/31)",
                                 "LSTM score", "int asked8", evidence->find(7)->sha256}),
                 none);
        QCOMPARE(report.found({"Last hash", "Out of date"}), none);
    }

    void anAmendedReportNamesTheOneThatItReplaces() {
        const QTemporaryDir folder;
        const ReportSource source = staged::source();
        Progress progress;
        source.project->saveAs(folder.filePath(u"case.ductus"_s), progress);
        const QString hash =
            saveReport(render(source).bytes, folder.filePath(u"first.pdf"_s), source.project.get());
        const std::vector<AuditEntry> earlier = earlierReports(*source.project);
        QCOMPARE(earlier.size(), 1U);
        const ReadReport report =
            render(source, {.amendment = Amendment{earlier.front(), u"Late files arrived."_s}});
        QCOMPARE(report.missing({"Amended report", "Late files arrived.", u"replaced report "_s + hash}),
                 none);
        QCOMPARE(report.found({"Unsaved"}), none);
    }

    void longTablesAreAttachedWhole() {
        const ReadReport report = render(staged::source(2000));
        QVERIFY(report.pages.size() < 45);
        QCOMPARE(report.missing({"300 of 2,000 rows", "attributions.csv", "of 2,006 rows", "exhibits.csv"}),
                 none);
        QVERIFY(report.bytes.contains("exhibits.csv"));
    }

    void aWorkerRendersWhileTheGuiThreadRuns() {
        const ReportSource source = staged::source();
        Progress progress;
        std::future<QByteArray> pdf =
            std::async(std::launch::async, [&] { return renderReport(source, {}, progress); });
        QTRY_VERIFY_WITH_TIMEOUT(pdf.wait_for(std::chrono::seconds(0)) == std::future_status::ready, 120'000);
        QVERIFY(readPdf(pdf.get()).text.contains(u"Distances on it are not evidence"));
    }

    void cancellingDoesNotWaitForTheGuiThread() {
        const ReportSource source = staged::source();
        Progress progress;
        std::future<QByteArray> pdf =
            std::async(std::launch::async, [&] { return renderReport(source, {}, progress); });
        // Without an event loop here, the worker can't get past its first plot.
        QCOMPARE(pdf.wait_for(std::chrono::milliseconds(500)), std::future_status::timeout);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, pdf.get());
        QCoreApplication::processEvents();
    }

    void excerptsShowWhatWeighsForAndAgainst() {
        std::vector<float> weights(200);
        weights[20] = 5;
        weights[100] = 4;
        weights[150] = 3;
        weights[199] = -0.5;
        const std::vector<LineRange> runs = tellingLines(weights, weights.size());
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(runs[0].first, 16U);
        QCOMPARE(runs[1].first, 96U);
        QCOMPARE(runs[2].last, 199U);
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
