#include "resources.h"
#include "scorer.h"
#include "synthetic_authors.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace ductus;

class TrainTest : public QObject {
    Q_OBJECT

    void writeSet(const QString& name, std::size_t first, std::size_t authors) const {
        for (std::size_t author = first; author < first + authors; ++author) {
            const QDir home(folder_.filePath(QString("%1/author-%2").arg(name).arg(author)));
            QVERIFY(home.mkpath("."));
            for (std::size_t file = 0; file < 4; ++file) {
                QFile out(home.filePath(QString("%1.cpp").arg(file)));
                QVERIFY(out.open(QIODevice::WriteOnly));
                out.write(syntheticProgram(author, file).c_str());
            }
        }
    }

    int run(const QString& arguments) {
        process_.setWorkingDirectory(folder_.path());
        process_.start(QString::fromStdString(siblingProgram("ductus-train").string()),
                       arguments.split(u' '));
        process_.waitForFinished(-1);
        return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
    }

    QTemporaryDir folder_;
    QProcess process_;

private slots:
    void initTestCase() {
        writeSet("train", 0, 14);
        writeSet("validation", 50, 16);
    }

    void fineTunesValidatesAndCalibrates() {
        QCOMPARE(run("train --validation validation --out tuned --from-shipped --epochs 1 --json"), 0);
        const QByteArrayList lines = process_.readAllStandardOutput().trimmed().split('\n');
        const QJsonObject done = QJsonDocument::fromJson(lines.back()).object();
        QCOMPARE(done["event"].toString(), "done");
        QVERIFY(done["cllr"].toDouble(1) < 0.8);

        const LabelledCode code = syntheticCode(100, 2, 2);
        const Scorer scorer(std::make_shared<const Models>(folder_.filePath("tuned").toStdString()),
                            {{code[0][0], {}}, {code[0][1], {}}, {code[1][0], {}}}, {});
        const auto sets = makeSingletonSets(std::array<std::size_t, 3>{0, 1, 2});
        Progress progress;
        const Scores scores = scorer.scorePairs(EngineKind::Fused, sets, sets, progress);
        const float target = scores[0, 1].log10Lr.value();
        QVERIFY((target > scores[0, 2].log10Lr.value()));
        // A dozen authors cannot support a strong ratio.
        QVERIFY(target < 2);
    }

    void stopsAtItsBudget() {
        QCOMPARE(run("train --validation validation --out quick.safetensors --minutes 0.005 --epochs 100000"),
                 0);
        QVERIFY(process_.readAllStandardError().contains("validation EER"));
        QVERIFY(QFile::exists(folder_.filePath("quick.safetensors")));
    }

    void refuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("no output") << "train" << 2 << QByteArray("--out");
        QTest::newRow("bad number") << "train --out m.x --epochs many" << 2 << QByteArray("--epochs");
        QTest::newRow("shared author")
            << "train --validation train --out m.x" << 1 << QByteArray("both a training and a validation");
        QTest::newRow("bad kind") << "train --out m.x --kind novel=train" << 2 << QByteArray("--kind");
        QTest::newRow("no checkpoint") << "train --out m.x --resume" << 1 << QByteArray("checkpoint");
    }
    void refuses() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QByteArray, cause);
        QCOMPARE(run(arguments), status);
        QVERIFY(process_.readAllStandardError().contains(cause));
    }
};

QTEST_GUILESS_MAIN(TrainTest)
#include "train_test.moc"
