#include "code_edit.h"
#include "exhibit_model.h"
#include "findings_export.h"
#include "job_runner.h"
#include "settings_dialog.h"
#include "table_model.h"
#include "training_run.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

using namespace ductus;

namespace {

EvidencePtr smallCase() {
    const auto text = std::make_shared<const std::string>("int x;\n");
    return std::make_shared<const Evidence>(std::vector<Exhibit>{
        {.id = 1, .path = "known/author-a/one.cpp", .label = {Role::Known, "author-a"}, .text = text},
        {.id = 2, .path = "known/author-b/two.cpp", .label = {Role::Known, "author-b"}, .text = text},
        {.id = 3, .path = "questioned/<b>three.cpp", .text = text},
        {.id = 4, .path = "questioned/four.png", .setAside = SetAside::Binary}});
}

} // namespace

class ViewPartsTest : public QObject {
    Q_OBJECT

private slots:
    void aTableSortsByNumberAndFilters() {
        TableModel model({"File", "Ratio"});
        const QAbstractItemModelTester tester(&model);
        model.setRecords(3, [](std::size_t record, int column) {
            return column == 0
                       ? Cell{QStringList{"a.cpp", "b.py", "C.cpp"}.at(static_cast<qsizetype>(record))}
                       : ratioCell(std::array{3.0, -2.0, 0.9}.at(record));
        });
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE((std::array{model.recordAt(0), model.recordAt(1), model.recordAt(2)}),
                 (std::array<std::size_t, 3>{1, 2, 0}));
        model.setFilter(".CPP");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.recordAt(0), 2U);
    }

    void theTreeGroupsAndFiltersExhibits() {
        ExhibitModel model;
        const QAbstractItemModelTester tester(&model);
        model.setEvidence(smallCase(), {});
        QCOMPARE(model.placeOf(2).parent().data(), "author-b");
        QCOMPARE(model.placeOf(4).parent().data(), "Set aside");
        QCOMPARE(model.placeOf(3).data(), "<b>three.cpp");
        QVERIFY(model.placeOf(3).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QCOMPARE(model.exhibitsAt({model.placeOf(1).parent().parent(), model.placeOf(1)}),
                 (std::vector<ExhibitId>{1, 2}));
        model.setEvidence(smallCase(), "AUTHOR-B");
        QCOMPARE(model.shownFiles(), 1U);
        QVERIFY(!model.placeOf("author-a").isValid());
    }

    void draggingOntoAnAuthorRelabels() {
        ExhibitModel model;
        ExhibitModel otherWindow;
        for (ExhibitModel* one : {&model, &otherWindow})
            one->setEvidence(smallCase(), {});
        std::pair<std::vector<ExhibitId>, Label> asked;
        connect(
            &model, &ExhibitModel::exhibitsDropped, this,
            [&](const std::vector<ExhibitId>& exhibits, const Label& label) { asked = {exhibits, label}; });
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.placeOf(3)}));
        QVERIFY(model.dropMimeData(dragged.get(), Qt::CopyAction, -1, -1, model.placeOf(2)));
        QCOMPARE(asked.first, std::vector<ExhibitId>{3});
        QCOMPARE(asked.second, (Label{Role::Known, "author-b"}));
        QVERIFY(!otherWindow.dropMimeData(dragged.get(), Qt::CopyAction, -1, -1, otherWindow.placeOf(2)));
    }

    void codeIsColouredAndHidesNothing() {
        JobRunner runner;
        CodeEdit edit(runner);
        edit.show();
        edit.setCode("return 1; // \xE2\x80\xAE\n" + std::string(50'000, 'x') + "\nlast\n", "a.cpp",
                     Language::Cpp);
        QCOMPARE(edit.blockCount(), 3);
        QVERIFY(!edit.toPlainText().contains(QChar(0x202E)));
        QVERIFY(edit.toPlainText().contains("characters not shown"));
        QTRY_VERIFY_WITH_TIMEOUT(!edit.document()->firstBlock().layout()->formats().isEmpty(), 60'000);
    }

    void settingsComeBackUnchanged() {
        AnalysisSettings settings{
            .engine = EngineKind::Lstm, .view = CodeView::Stripped, .threshold = 2.5, .seed = 7};
        settings.scoring.lda.topics = 31;
        settings.scoring.topicsPerFile = true;
        for (const AnalysisSettings& given : {AnalysisSettings(), settings})
            QCOMPARE(toJson(SettingsDialog(given, {}, nullptr).settings()), toJson(given));
    }

    void trainingRefusesToWriteIntoItsCode() {
        QVERIFY(!faultOf({.sets = {"/code"}, .out = "/code/model"}).isEmpty());
        QVERIFY(faultOf({.sets = {"/code"}, .out = "/code-model"}).isEmpty());
    }

    void trainingRelaysEvents_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        const QByteArray epoch =
            R"(echo '{"event":"epoch","engine":"lstm","epoch":3,"loss":2.1,"eer":0.12}';)";
        QTest::newRow("done") << epoch + R"(echo '{"event":"done","eer":0.08,"cllr":0.3}')"
                              << "3 0.12;0.08 0.3";
        QTest::newRow("error") << epoch + "echo too few authors >&2; exit 1" << "3 0.12;too few authors";
        QTest::newRow("silence") << QByteArray("echo nonsense") << "Training ended without a result.";
    }

    void trainingRelaysEvents() {
        if (!QFile::exists("/bin/sh"))
            QSKIP("The stand-in for the trainer is a shell script.");
        QFETCH(const QByteArray, script);
        const QTemporaryDir folder;
        QFile file(folder.filePath("trainer.sh"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(script);
        file.close();
        TrainingRun run;
        QString heard;
        connect(&run, &TrainingRun::epochDone, this,
                [&](EngineKind, int epoch, double, std::optional<double> rate) {
                    heard += QString("%1 %2;").arg(epoch).arg(rate.value_or(-1));
                });
        connect(&run, &TrainingRun::finished, this,
                [&](double rate, double cllr) { heard += QString("%1 %2").arg(rate).arg(cllr); });
        connect(&run, &TrainingRun::failed, this, [&](const QString& message) { heard += message; });
        run.start("/bin/sh", {.sets = {file.fileName()}, .out = folder.path()});
        QTRY_VERIFY(!run.running());
        QTEST(heard, "expected");
    }
};

QTEST_MAIN(ViewPartsTest)
#include "view_parts_test.moc"
