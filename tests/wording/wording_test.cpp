#include "error.h"
#include "finding_words.h"
#include "number_words.h"
#include "translations.h"

#include <QTest>

#include <cmath>

using namespace ductus;
using namespace Qt::StringLiterals;

namespace {

Weight weightOf(double log10Lr) {
    return {log10Lr, InconclusiveReason::None, {Population::Source::KnownAuthors, 120}};
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installTranslations(u"en"_s); }

    void ratiosAreRoundedTowardOne_data() {
        QTest::addColumn<double>("log10Lr");
        QTest::addColumn<QString>("text");
        QTest::newRow("one") << 0.0 << "1";
        QTest::newRow("just under one") << -0.01 << "1";
        QTest::newRow("small") << std::log10(3.49) << "3.4";
        QTest::newRow("under a band") << std::log10(99.9) << "99";
        QTest::newRow("on a band") << 2.0 << "100";
        QTest::newRow("large") << std::log10(2399.0) << "2,300";
        QTest::newRow("bound") << 4.0 << "10,000";
        QTest::newRow("reciprocal") << -std::log10(45.9) << "1/45";
    }
    void ratiosAreRoundedTowardOne() {
        QFETCH(double, log10Lr);
        QTEST(ratioText(log10Lr), "text");
    }

    void rareEventsAreNotRoundedAway() {
        QCOMPARE(percentText(0), u"0%");
        QCOMPARE(percentText(0.00004), u"0.004%");
        QCOMPARE(percentText(0.032), u"3.2%");
        QCOMPARE(percentText(0.5), u"50%");
        QCOMPARE(percentText(0.9996), u"99.96%");
        QCOMPARE(percentText(1), u"100%");
    }

    void theSignChoosesTheProposition() {
        QCOMPARE(weightTitle(weightOf(3.2)), u"Strong support for the same author");
        QCOMPARE(weightTitle(weightOf(-2.1)), u"Moderately strong support for different authors");
        QCOMPARE(weightTitle(weightOf(0.2)), u"No support either way");
        QCOMPARE(weightTitle({{}, InconclusiveReason::TooShort, {}}), u"No opinion: Too short");
        const QString against = weightSentence(weightOf(-2));
        QVERIFY(against.contains(u"100 times more probable if the author is another"));
        QVERIFY(against.contains(u"120 known authors"));
    }

    void onlyASupportedCandidateIsCalledSupported() {
        Attribution attribution{.rankings = {{EngineKind::Fused, {{u"%2 a\u202Eb"_s, 5, weightOf(1.9)}}}},
                                .weight = weightOf(1.9)};
        QCOMPARE(headline(attribution), u"No candidate is supported");
        attribution.weight = weightOf(3);
        attribution.conclusion = Conclusion::Conflicting;
        QCOMPARE(headline(attribution), u"Conflicting evidence about %2 a<U+202E>b");
        attribution.conclusion = Conclusion::Supported;
        QCOMPARE(headline(attribution), u"Strong support for %2 a<U+202E>b (likelihood ratio 1,000)");
    }

    void numbersFollowTheLanguage() {
        installTranslations(u"de"_s);
        QCOMPARE(ratioText(3.0), u"1.000");
        QCOMPARE(scoreText(0.25), u"0,25");
        QVERIFY_THROWS_EXCEPTION(Error, installTranslations(u"xx"_s));
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
