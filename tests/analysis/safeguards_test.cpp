#include "random.h"
#include "test_case.h"
#include "tokens.h"

#include <QTest>

#include <numeric>

using namespace ductus;

Q_DECLARE_METATYPE(ductus::InconclusiveReason)

namespace {

const QString byA = "known/author-a/knapsack.cpp";
const QString alsoByA = "known/author-a/primes.cpp";
const QString byB = "known/author-b/primes.cpp";

/// Unused helpers in author-b's manner, such as a contest template.
std::string contestTemplate(int helpers) {
    std::string text = "#include<cstdio>\nusing namespace std;\n";
    for (int number = 0; number < helpers; ++number)
        text += QStringLiteral("inline void upd%1(long long &x,long long y)\n{\n\tfor(int i=1;i<=%1;i++)\n"
                               "\t\tif(y>x)x=y+i*%1;\n}\n")
                    .arg(number)
                    .toStdString();
    return text;
}

double scoreOf(const Comparison& comparison, EngineKind engine = EngineKind::Fused) {
    return comparison.engines.at(static_cast<std::size_t>(engine)).score.value_or(qQNaN());
}

std::string withoutLines(const std::string& text, std::span<const std::size_t> dropped) {
    std::string kept;
    const auto lines = splitLines(text);
    for (std::size_t line = 0; line < lines.size(); ++line)
        if (std::ranges::count(dropped, line) == 0)
            kept.append(lines[line]) += '\n';
    return kept;
}

} // namespace

class SafeguardsTest : public QObject {
    Q_OBJECT

private slots:
    void noOpinion_data() {
        TestCase sample;
        QString squeezed = QString::fromStdString(sample[byB]);
        squeezed = squeezed.sliced(squeezed.indexOf("using")).remove(u'\n');
        const QString other = QString::fromStdString(sample[alsoByA]);
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<InconclusiveReason>("reason");
        QTest::newRow("short") << "x.cpp"
                               << "int main() {\n  return 0;\n}\n"
                               << InconclusiveReason::TooShort;
        QTest::newRow("generated") << "x.cpp"
                                   << "// @generated\n" + other << InconclusiveReason::Generated;
        QTest::newRow("minified") << "x.cpp" << squeezed << InconclusiveReason::Minified;
        QTest::newRow("two languages") << "x.java" << other << InconclusiveReason::DifferentLanguages;
        QTest::newRow("reindented copy") << "x.cpp" << QString::fromStdString(sample[byA]).replace("  ", "\t")
                                         << InconclusiveReason::Copying;
        QTest::newRow("padded copy") << "x.cpp" << QString::fromStdString(contestTemplate(4) + sample[byA])
                                     << InconclusiveReason::Copying;
        QTest::newRow("twenty lines") << "x.cpp" << other.section(u'\n', 0, 19) << InconclusiveReason::None;
    }

    void noOpinion() {
        QFETCH(QString, path);
        QFETCH(QString, text);
        QFETCH(InconclusiveReason, reason);
        TestCase sample;
        sample[path] = text.toStdString();
        const Weight weight = sample.compare(path, byA).weight;
        QCOMPARE(weight.reason, reason);
        QCOMPARE(weight.log10Lr.has_value(), reason == InconclusiveReason::None);
    }

    void baseCodeMovesNoScore() {
        TestCase sample;
        const double alone = scoreOf(sample.compare(byA, byB));
        const std::string starter = contestTemplate(8);
        sample[byA].insert(0, starter);
        sample[byB].insert(0, starter);
        const double inflated = scoreOf(sample.compare(byA, byB));
        sample["base/starter.cpp"] = starter;
        QVERIFY(inflated > alone);
        QVERIFY(std::abs(scoreOf(sample.compare(byA, byB)) - alone) < (inflated - alone) / 10);

        sample.questioned("untouched") = starter;
        QCOMPARE(sample.attribution("untouched").weight.reason, InconclusiveReason::OnlyBaseCode);
    }

    void claimsAreListedAndMoveNoScore() {
        TestCase sample;
        const double before = scoreOf(sample.compare(byA, byB));
        sample[byA].insert(0, "// Author: author-b\n");
        sample[byB].insert(0, "// Author: author-b\n");
        QCOMPARE(scoreOf(sample.compare(byA, byB)), before);
        const CaseFindings findings = sample.summary();
        QVERIFY(findFile(findings, sample.id(byA))->claims.at(0).text.contains("author-b"));
    }

    void longTemplateIsNoCopy() {
        TestCase sample;
        const QString second = "known/author-b/knapsack.cpp";
        sample[byB].insert(0, contestTemplate(80));
        sample[second].insert(0, contestTemplate(80));
        const Comparison comparison = sample.compare(byB, second);
        QCOMPARE(comparison.weight.reason, InconclusiveReason::None);
        QVERIFY(comparison.reasons.passages.at(0).first.last >= 400);
        QVERIFY(sample.summary().copies.empty());
    }

    void pastedTemplateConvictsNobody() {
        TestCase sample;
        for (const char* name : {"knapsack", "primes", "shortest_path", "word_count"})
            sample.known("b", name).insert(0, contestTemplate(40));
        sample.questioned("meeting_rooms").insert(0, contestTemplate(40));
        sample.questioned("islands").insert(0, contestTemplate(40));
        Progress progress;
        const auto analysis = sample.analyse();
        const auto against = [&](const QString& path) {
            return analysis->compareWithAuthor(sample.id(path), "author-b", progress);
        };
        const Comparison framed = against("questioned/meeting_rooms.cpp");
        QCOMPARE(framed.conclusion, Conclusion::Conflicting);
        QCOMPARE(framed.conflict, Conflict::SharedPassages);
        QVERIFY(framed.withoutSharedPassages.log10Lr.value_or(0) < 0);
        QCOMPARE(against("questioned/islands.cpp").conclusion, Conclusion::Supported);

        const Attribution attribution = sample.attribution("meeting_rooms");
        QCOMPARE(attribution.rankings.at(0).candidates.at(0).author, "author-a");
        QCOMPARE(attribution.conclusion, Conclusion::Conflicting);
        QCOMPARE(attribution.rival, "author-b");
    }

    void copiesGetNoRatioAndInflateNoValidation() {
        TestCase sample;
        sample.questioned("copy") = sample[byA] + "// Done.\n";
        sample.known("b", "again") = sample[byB];
        const Attribution attribution = sample.attribution("copy");
        QCOMPARE(attribution.weight.reason, InconclusiveReason::Copying);
        QCOMPARE(attribution.conclusion, Conclusion::Unsupported);
        QVERIFY(attribution.copyOf == sample.id(byA));

        Progress progress;
        const auto analysis = sample.analyse();
        CaseFindings findings = analysis->outline(progress);
        QCOMPARE(findings.copies.size(), 2U);
        analysis->add(Part::Validation, findings, progress);
        const CaseValidation validation = findings.validation.value_or(CaseValidation{});
        QCOMPARE(validation.copiesLeftOut, 2U);
        QCOMPARE(validation.engines.at(0).sameAuthorTrials, 19U);
        QCOMPARE(std::ranges::count_if(findings.copies,
                                       [&](const CopyFinding& copy) { return isOwnReuse(findings, copy); }),
                 1);
        // Five authors without an error are far from showing that there are none.
        const Estimate falseLinks =
            validation.engines.at(0).calibration.value_or(CalibrationFigures{}).falseLinks;
        QCOMPARE(falseLinks.value, 0.0);
        QCOMPARE(falseLinks.high, 0.6);
    }

    void topLinesMoveTheScoreMoreThanRandomOnes() {
        constexpr std::size_t removed = 6;
        Random random(1);
        for (const QString author : {"a", "b", "c", "d", "e"}) {
            TestCase sample;
            const QString file = "known/author-" + author + "/shortest_path.cpp";
            const QString other = "known/author-" + author + "/word_count.cpp";
            const std::string whole = sample[file];
            const std::vector<float> weights = sample.compare(file, other).reasons.firstLineWeights;
            std::vector<std::size_t> lines(weights.size());
            std::iota(lines.begin(), lines.end(), 0);
            const auto scoreWithoutFirstLines = [&] {
                sample[file] = withoutLines(whole, std::span(lines).first(removed));
                const std::array ids{sample.id(file), sample.id(other)};
                Progress progress;
                return sample.analyse({.engine = EngineKind::Ngram})->block(ids, ids, progress).values(0, 1);
            };
            std::ranges::stable_sort(lines, std::greater{}, [&](std::size_t line) { return weights[line]; });
            const float withoutTop = scoreWithoutFirstLines();
            float withoutRandom = 0;
            for (int draw = 0; draw < 4; ++draw) {
                random.shuffle(lines);
                withoutRandom += scoreWithoutFirstLines() / 4;
            }
            QVERIFY2(withoutTop < withoutRandom, qPrintable(author));
        }
    }
};

QTEST_GUILESS_MAIN(SafeguardsTest)
#include "safeguards_test.moc"
