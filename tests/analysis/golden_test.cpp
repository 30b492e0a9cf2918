#include "findings_export.h"
#include "test_case.h"

#include <QFile>
#include <QTest>

using namespace ductus;

namespace {

/// Numbers may differ by as much as they do between instruction sets.
bool areCellsEqual(const QByteArray& actual, const QByteArray& expected) {
    bool isActualNumber = false;
    bool isExpectedNumber = false;
    const double difference = actual.toDouble(&isActualNumber) - expected.toDouble(&isExpectedNumber);
    return isActualNumber && isExpectedNumber ? std::abs(difference) <= 0.01 : actual == expected;
}

/// With DUCTUS_UPDATE_GOLDEN set, writes the file first.
void compareWithGoldenFile(const QByteArray& actual, const QString& name) {
    QFile file("golden/" + name);
    if (qEnvironmentVariableIsSet("DUCTUS_UPDATE_GOLDEN")) {
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(actual) == actual.size());
        file.close();
    }
    QVERIFY2(file.open(QIODevice::ReadOnly), qPrintable(file.fileName()));
    const QByteArrayList expectedLines = file.readAll().split('\n');
    const QByteArrayList actualLines = actual.split('\n');
    QCOMPARE(actualLines.size(), expectedLines.size());
    for (qsizetype line = 0; line < actualLines.size(); ++line)
        QVERIFY2(
            std::ranges::equal(actualLines[line].split(','), expectedLines[line].split(','), areCellsEqual),
            (actualLines[line] + " is not " + expectedLines[line]).constData());
}

} // namespace

/// Pins the shipped models' ratios on the sample case, in which five authors solve the same four tasks.
class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void attributionAndAudit() {
        const CaseFindings findings = TestCase().summary();
        compareWithGoldenFile(attributionsCsv(findings), "attributions.csv");
        compareWithGoldenFile(auditCsv(findings), "audit.csv");
    }

    void pairsWithNoCase() {
        QByteArray csv = "first,second,log10_lr\n";
        const auto compare = [&](const QString& first, const QString& second) {
            TestCase sample;
            sample.keepOnly({first, second});
            sample.removeLabels();
            const double log10Lr = sample.compare(first, second).weight.log10Lr.value();
            csv += (first + u',' + second + u',' + QString::number(log10Lr, 'f', 3) + u'\n').toUtf8();
            return log10Lr;
        };
        const QString authors = "abcde";
        for (const QChar author : authors) {
            const QString own = QString("author-%1/knapsack.cpp").arg(author);
            compare(own, QString("author-%1/primes.cpp").arg(author));
            for (const QChar other : authors.first(authors.indexOf(author)))
                QVERIFY2(compare(own, QString("author-%1/knapsack.cpp").arg(other)) < 1,
                         "a shared task is no support");
        }
        compareWithGoldenFile(csv, "pairs.csv");
    }
};

QTEST_GUILESS_MAIN(GoldenTest)
#include "golden_test.moc"
