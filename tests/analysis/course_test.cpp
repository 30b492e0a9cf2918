#include "decision_rule.h"
#include "findings_export.h"
#include "project.h"
#include "synthetic_authors.h"
#include "test_case.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace ductus;

namespace {

const std::string starter = "template <typename Item> class RingBuffer {\n"
                            " public:\n"
                            "  explicit RingBuffer(std::size_t capacity) : items_(capacity) {}\n"
                            "  void PushNewest(const Item& item) { items_[end_++ % items_.size()] = item; }\n"
                            "  const Item& PeekOldest() const { return items_[begin_ % items_.size()]; }\n"
                            "  void DropOldest() { begin_ = std::min(begin_ + 1, end_); }\n"
                            "  bool HasNoItems() const { return begin_ == end_; }\n"
                            " private:\n"
                            "  std::vector<Item> items_;\n"
                            "  std::size_t begin_ = 0, end_ = 0;\n"
                            "};\n";

const AuditedFile& findAudited(const CaseFindings& findings, ExhibitId file) {
    for (const AuthorAudit& author : findings.audit.value().authors)
        if (const auto found = std::ranges::find(author.files, file, &AuditedFile::file);
            found != author.files.end())
            return *found;
    throw std::out_of_range("the file was not audited");
}

} // namespace

/// What real courses hold: starter code, revisions, assignments and submissions.
class CourseTest : public QObject {
    Q_OBJECT

    Progress progress_;

private slots:
    void supportNeedsTheThresholdAndUnsharedText() {
        const DecisionRule rule{2};
        QCOMPARE(rule.decide(1.99, 1.99), Decision{});
        QCOMPARE(rule.decide(std::nullopt, std::nullopt), Decision{});
        QCOMPARE(rule.decide(3, 1), Decision{Conclusion::Supported});
        const Decision pasted{Conclusion::Conflicting, Conflict::SharedPassages};
        QCOMPARE(rule.decide(3, 0.9), pasted);
        QCOMPARE(rule.decide(3, std::nullopt), pasted);
        QCOMPARE(rule.decide(3, 3, Conflict::RivalCandidate).conclusion, Conclusion::Conflicting);
    }

    void thresholdsAllowForTheNumberOfTests() {
        const DecisionRule rule{2};
        QCOMPARE(rule.adjustForSearch(5, 3.5).threshold, 2.0);
        QVERIFY(std::abs(rule.adjustForSearch(100, 3.5).threshold - rule.adjustForSearch(20, 3.5).threshold -
                         std::log10(5)) < 1e-3);
        QCOMPARE(rule.adjustForSearch(100'000, 3.5).threshold, 3.5);
        QVERIFY(std::abs(DecisionRule::computeAuditThreshold(5) - DecisionRule::computeAuditThreshold(30) -
                         std::log10(6)) < 1e-9);
    }

    void undeclaredStarterCodeIsMaskedListedAndOverruled() {
        TestCase sample;
        const QString file = "known/author-a/primes.cpp";
        const double before = findAudited(sample.summary(), sample.id(file)).score.value();
        for (const QString author : {"a", "b", "c", "d", "e"}) {
            sample.known(author, "primes").insert(0, starter);
            sample.known(author, "untouched") = starter;
        }
        const CaseFindings findings = sample.summary();
        QVERIFY(std::abs(findAudited(findings, sample.id(file)).score.value() - before) < 0.01);
        QVERIFY(findAudited(findings, sample.id(file)).threshold.value() <
                findAudited(findings, sample.id("known/author-a/knapsack.cpp")).threshold.value() - 0.2);
        QCOMPARE(findFile(findings, sample.id("known/author-a/untouched.cpp"))->excluded,
                 InconclusiveReason::OnlyBaseCode);
        QVERIFY(findings.copies.empty());
        const StarterPassage& passage = findings.starterPassages.at(0);
        QVERIFY(passage.isMasked && passage.fileCount == 10 && passage.ownerCount == 5);
        QCOMPARE(findFile(findings, sample.id(file))->starterLines.at(0).last, 10U);

        for (const AnalysisSettings& settings :
             {AnalysisSettings{.unmaskedPassages = {passage.id}},
              AnalysisSettings{.starterCode = StarterCodeChoice::Declared}})
            QVERIFY(findFile(sample.analyse(settings)->outline(progress_), sample.id(file))
                        ->starterLines.empty());
    }

    void threeCopiesAreStillReportedAsCopies() {
        TestCase sample;
        for (const QString author : {"a", "b", "c"})
            sample.known(author, "ring") = sample.questioned("brackets");
        sample.keepOnly({"known"});
        QCOMPARE(sample.summary().copies.size(), 2U);
    }

    void pastedTextLinksNobody_data() {
        QTest::addColumn<QStringList>("authors");
        QTest::newRow("everyone") << QStringList{"a", "b", "c", "d", "e"};
        QTest::newRow("two") << QStringList{"a", "e"};
    }
    void pastedTextLinksNobody() {
        QFETCH(QStringList, authors);
        TestCase sample;
        const std::string pasted = starter + syntheticProgram(1, 1) + syntheticProgram(1, 2);
        sample.keepOnly({"primes"});
        for (const QString& author : authors)
            sample.known(author, "primes").insert(0, pasted);
        sample.removeLabels();
        const auto analysis = sample.analyse();
        QVERIFY(analysis->summary(progress_).linking.value().groups.empty());
        const std::array<ExhibitId, 2> ids{1, 5};
        QVERIFY(!(analysis->block(ids, ids, progress_).values(0, 1) >= 1));
        QVERIFY(analysis->compare(1, 5, progress_).conclusion != Conclusion::Supported);
    }

    void toolHeaderMovesNoRatio() {
        TestCase sample;
        sample.keepOnly({"author-a/primes", "author-e/knapsack"});
        sample.removeLabels();
        const double before = sample.analyse()->compare(1, 2, progress_).weight.log10Lr.value();
        for (auto& [path, text] : sample.texts())
            text.insert(0, "// lab.cpp : This file contains the 'main' function. Program execution begins "
                           "and ends there.\n//\n\n");
        QCOMPARE(sample.analyse()->compare(1, 2, progress_).weight.log10Lr.value(), before);
    }

    void revisionsDoNotHideAGhostwriter_data() {
        QTest::addColumn<QString>("addition");
        QTest::newRow("the same file") << "";
        QTest::newRow("a second version")
            << "void upd(int &x,int y)\n{\n\tif(y>x)x=y;\n}\nint sq(int x)\n{\n\treturn x*x;\n}\n";
    }
    void revisionsDoNotHideAGhostwriter() {
        QFETCH(QString, addition);
        TestCase sample;
        sample.known("a", "planted") = sample.questioned("islands");
        sample.known("a", "planted_again") = sample.questioned("islands") + addition.toStdString();
        sample.keepOnly({"author-a", "author-c", "author-e"});
        const CaseFindings findings = sample.summary();
        for (const QString name : {"planted", "planted_again"})
            QVERIFY(findAudited(findings, sample.id("known/author-a/" + name + ".cpp")).flagged);
        QCOMPARE(findings.audit->authors.at(0).threshold.value(), DecisionRule::computeAuditThreshold(5));

        const Comparison misfit = sample.analyse()->compareWithAuthor(sample.id("known/author-a/planted.cpp"),
                                                                      "author-a", progress_);
        QVERIFY(!findFile(findings, misfit.second)->path.contains("planted"));
        const auto& weights = misfit.reasons.firstLineWeights;
        QVERIFY(-std::ranges::min(weights) > std::ranges::max(weights));
    }

    void assignmentsComeFromTheLayoutOrTheFileName() {
        TestCase sample;
        for (const QString author : {"a", "b", "c"})
            sample["known/author-" + author + (author == "a" ? "/Lesson_02" : "/lesson2") + "/main.cpp"] =
                syntheticProgram(author[0].unicode(), 0);
        sample.known("a", "extra") = syntheticProgram(0, 1);
        const CaseFindings findings = sample.analyse()->outline(progress_);
        const auto getAssignment = [&](const QString& path) {
            return findFile(findings, sample.id(path))->assignment;
        };
        QCOMPARE(getAssignment("known/author-a/Lesson_02/main.cpp"), "lesson2/main");
        QCOMPARE(getAssignment("known/author-b/lesson2/main.cpp"), "lesson2/main");
        QCOMPARE(getAssignment("known/author-b/primes.cpp"), "primes");
        QCOMPARE(getAssignment("known/author-a/extra.cpp"), "");
    }

    void submissionGetsOneFinding() {
        TestCase sample;
        for (const QString name : {"knapsack", "primes"})
            sample["questioned/week/" + name + ".cpp"] =
                sample.texts().extract("known/author-b/" + name + ".cpp").mapped();
        sample["questioned/week/short.cpp"] = "int main() {}\n";
        sample.keepOnly({"known", "week"});
        const auto analysis = sample.analyse({.unit = AnalysisUnit::Submission});
        const CaseFindings findings = analysis->summary(progress_);
        QCOMPARE(findings.attributions.size(), 1U);
        QVERIFY(attributionsCsv(findings).contains("\nquestioned/week,1,author-b,"));
        QCOMPARE(findFile(findings, sample.id("questioned/week/short.cpp"))->excluded,
                 InconclusiveReason::TooShort);
        QCOMPARE(
            analysis->compareWithAuthor(findings.attributions[0].file, "author-b", progress_).firstFileCount,
            2U);
        // Two files of one submission are compared as themselves.
        QCOMPARE(analysis
                     ->compare(sample.id("questioned/week/knapsack.cpp"),
                               sample.id("questioned/week/primes.cpp"), progress_)
                     .firstFileCount,
                 1U);
    }

    void errorRatesAreAtTheThresholdInUse() {
        const auto measure = [&](double threshold) {
            const auto analysis = TestCase().analyse({.threshold = threshold});
            CaseFindings findings = analysis->outline(progress_);
            analysis->add(Part::Validation, findings, progress_);
            return findings.modelValidation.at(0).figures.calibration.value();
        };
        const CalibrationFigures low = measure(1);
        const CalibrationFigures high = measure(4);
        QCOMPARE(low.linkThreshold, 1.0);
        QCOMPARE(high.linkThreshold, 4.0);
        QCOMPARE(low.exclusionThreshold, DecisionRule::computeAuditThreshold(4));
        QVERIFY(low.falseLinks.value > high.falseLinks.value && high.falseLinks.high > high.falseLinks.low);
    }

    void findingsOfVersionOneOpenWholeAndOutOfDate() {
        const QTemporaryDir directory;
        QVERIFY(QFile::copy("../case/version-1-findings.ductus", directory.filePath("old.ductus")));
        const auto project = Project::open(directory.filePath("old.ductus"), progress_);
        QVERIFY(project->verify(progress_).intact());
        const CaseFindings findings = storedFindings(*project).value();
        QCOMPARE(findings.provenance.version, "0.1.0");
        QVERIFY(isFromOtherVersion(findings) && !isStale(findings, *project));
        QCOMPARE(findings.attributions.at(0).rankings.at(0).candidates.at(0).author, "author-b");
        QCOMPARE(findings.audit.value().threshold, -1.2);
        QVERIFY(findings.map && findings.validation && !findings.comparisons.empty() &&
                !findings.modelValidation.empty());

        storeFindings(*project,
                      Analysis(std::make_shared<const Models>(), *project, {}, progress_).summary(progress_));
        QVERIFY(!isFromOtherVersion(storedFindings(*project).value()));
        QVERIFY(project->verify(progress_).intact());
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "course_test.moc"
