#include "resources.h"
#include "tensor_file.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace ductus;

namespace {

struct Outcome {
    int status;
    QByteArray output;
    QString errors;
};

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<QStringList> rowsOf(const QByteArray& csv) {
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(csv).split(u'\n', Qt::SkipEmptyParts))
        rows.push_back(line.split(u','));
    return rows;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Runs in a folder that holds a copy of the sample case as "case".
    [[nodiscard]] Outcome run(const QString& commandLine, const QString& threads = "2") const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DUCTUS_THREADS", threads);
        environment.remove("QT_QPA_PLATFORM");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(QString::fromStdU16String(siblingProgram("ductus-cli").u16string()),
                      QProcess::splitCommand(commandLine));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

    [[nodiscard]] QJsonObject json(const QString& commandLine) const {
        return QJsonDocument::fromJson(run(commandLine).output).object();
    }

    void write(const QString& path, const QByteArray& bytes) const {
        QFile file(folder_.filePath(path));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

private slots:
    void initTestCase() {
        const std::filesystem::path copy = folder_.filePath("case").toStdU16String();
        std::filesystem::copy(resourceFolder() / "sample-case", copy,
                              std::filesystem::copy_options::recursive);
        std::filesystem::rename(copy / "known/author-b", copy / "known/=b");
        write("case/questioned/empty.cpp", "");
        write("short.cpp", "int main() {}\n");
    }

    void exitStatus_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--help") << 0 << "attribute CASE";
        QTest::newRow("report --help") << 0 << "--pseudonymise";
        QTest::newRow("guess") << 2 << "no command";
        QTest::newRow("compare short.cpp") << 2 << "compare A B";
        QTest::newRow("attribute case --engine tarot") << 2 << "fused, ngram, lstm, lda";
        QTest::newRow("attribute case --lda-topics 1") << 2 << "from 2 to";
        QTest::newRow("report case") << 2 << "--out";
        QTest::newRow("attribute absent") << 1 << "absent";
        QTest::newRow("attribute case/known") << 1 << "questioned";
        QTest::newRow("attribute case --out absent/a.csv") << 1 << "folder does not exist";
        QTest::newRow("matrix case --out case/questioned/islands.cpp") << 1 << "is evidence";
        QTest::newRow("report case --pseudonymise --out r.pdf --key ./r.pdf") << 2 << "a file of its own";
        QTest::newRow("report case --out r.pdf --key case/questioned/islands.cpp") << 1 << "is evidence";
        QTest::newRow("matrix case --by week") << 2 << "file, submission";
        QTest::newRow("verify short.cpp") << 1 << "not a Ductus project";
    }

    void exitStatus() {
        QFETCH(QString, message);
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        QVERIFY2((outcome.status == 0 ? outcome.output : outcome.errors).contains(message),
                 qPrintable(outcome.errors));
    }

    void compareGivesRatioOrReason() {
        const QJsonObject same = json("compare case/questioned/islands.cpp case/known/=b/primes.cpp --json");
        QVERIFY(same["log10_lr"].toDouble() > 0);
        for (const char* engine : {"fused", "ngram", "lstm", "lda"})
            QVERIFY(same["engines"][engine]["score"].isDouble());
        const QJsonObject none = json("compare case/questioned/islands.cpp short.cpp --json");
        QVERIFY(none["log10_lr"].isNull());
        QCOMPARE(none["reason"].toString(), "too short");
    }

    void compareWeighsDirectoriesAsSets() {
        const QJsonObject sets = json("compare case/known/author-a case/known/author-c --json");
        QCOMPARE(sets["first_files"].toInt(), 4);
        QCOMPARE(sets["second_files"].toInt(), 4);
        QVERIFY(sets["log10_lr"].toDouble() < 0);
        QCOMPARE(json("compare case/known/author-a case/known/author-a --json")["reason"].toString(),
                 "copying");
        QVERIFY(json("compare case/questioned/islands.cpp case/known/=b --json")["log10_lr"].toDouble() > 1);
    }

    void matrixBySubmissionHasARowPerDirectory() {
        for (const QString author : {"author-a", "author-c"}) {
            QVERIFY(QDir(folder_.path()).mkpath("submissions/questioned/" + author));
            for (const QString name : {"/primes.cpp", "/knapsack.cpp"})
                write("submissions/questioned/" + author + name,
                      contentsOf(folder_.filePath("case/known/" + author + name)));
        }
        const QList<QStringList> rows = rowsOf(run("matrix submissions --by submission").output);
        QCOMPARE(rows.at(0), (QStringList{"file", "questioned/author-a", "questioned/author-c"}));
        QVERIFY(rows.at(1).at(2).toDouble() < 0);
    }

    void assignmentTableIsReadAndIsNoExhibit_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("plain") << QByteArray("file,assignment\nquestioned/islands.cpp,week 1\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xef\xbb\xbf"
            "Assignment;File\r\n\"week 1\";.\\questioned\\islands.cpp\r\n;\r\n");
        QTest::newRow("directory") << QByteArray("file,assignment\nquestioned/,week 1\n");
    }
    void assignmentTableIsReadAndIsNoExhibit() {
        QFETCH(QByteArray, table);
        const auto remove = qScopeGuard([&] { QFile::remove(folder_.filePath("case/assignments.csv")); });
        write("case/assignments.csv", table);
        const Outcome matrix = run("matrix case");
        QVERIFY(!matrix.output.contains("assignments.csv") && !matrix.errors.contains("assignments.csv"));
        QCOMPARE(run("audit case --out audit.json").status, 0);
        QVERIFY(contentsOf(folder_.filePath("audit.json")).contains(R"("assignment":"week 1")"));

        write("case/assignments.csv", "file,grade\n");
        QVERIFY(run("matrix case").errors.contains(R"(the columns "file" and "assignment")"));
    }

    void uncalibratedModelNamesTheCommandThatRenewsIt() {
        TensorFile calibration;
        calibration.setSetting("engine", "calibration");
        calibration.write(folder_.filePath("old.safetensors").toStdU16String());
        const Outcome outcome = run("attribute case --model old.safetensors");
        QVERIFY(outcome.errors.contains("--calibrate-only"));
        QVERIFY(outcome.output.contains("questioned/islands.cpp,1,'=b,") &&
                outcome.output.contains("not calibrated"));
    }

    void attributeRanksFiveAuthorsAndListsTheRest() {
        const Outcome outcome = run("attribute case");
        const auto rows = rowsOf(outcome.output);
        QCOMPARE(rows.size(), 1 + 4 * 5);
        QCOMPARE(rows[0].first(5), QStringList({"file", "rank", "author", "score", "conclusion"}));
        QCOMPARE(rows[11].first(2), QStringList({"questioned/islands.cpp", "1"}));
        QVERIFY(rows[11][2].contains("'=b"));
        QVERIFY(outcome.errors.contains("empty.cpp"));
        QCOMPARE(run("attribute case", "1").output, outcome.output);
    }

    void matrixIsSymmetricAndKeepsEveryFile() {
        QCOMPARE(run("matrix case/questioned --out matrix.csv").status, 0);
        const auto rows = rowsOf(contentsOf(folder_.filePath("matrix.csv")));
        QCOMPARE(rows.size(), 6);
        for (qsizetype row = 1; row < rows.size(); ++row) {
            QCOMPARE(rows[row][0], rows[0][row]);
            for (qsizetype column = 1; column < row; ++column) {
                QVERIFY(std::abs(rows[row][column].toDouble() - rows[column][row].toDouble()) < 1e-3);
                QCOMPARE(rows[row][column].isEmpty(),
                         rows[0][row] == "questioned/empty.cpp" || rows[0][column] == "questioned/empty.cpp");
            }
        }
    }

    void evaluateScoresEveryPair() {
        const QJsonObject figures = json("evaluate case/known --json");
        QCOMPARE(figures["same_author_trials"].toInt(), 5 * 6);
        QCOMPARE(figures["different_author_trials"].toInt(), 190 - 30);
        QVERIFY(figures["equal_error_rate"]["value"].toDouble(1) < 0.2);
    }

    void projectIsImportedReportedRepeatedAndVerified() {
        QCOMPARE(run("import case --into case.ductus --examiner examiner-a").status, 0);
        QVERIFY(run("import case --into case.ductus").output.contains("added: 0"));
        QCOMPARE(run("report case.ductus --out report.pdf --seed 7").status, 0);
        QVERIFY(contentsOf(folder_.filePath("report.pdf")).startsWith("%PDF"));
        QCOMPARE(run("attribute case.ductus --repeat case.ductus --out again.json").status, 0);
        QVERIFY(contentsOf(folder_.filePath("again.json")).contains("\"seed\":7"));
        QCOMPARE(run("verify case.ductus").status, 0);

        write("case.ductus", contentsOf(folder_.filePath("case.ductus")).replace("examiner-a", "examiner-b"));
        QCOMPARE(run("verify case.ductus").status, 1);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
