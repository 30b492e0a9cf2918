#include "error.h"
#include "findings_export.h"
#include "project.h"
#include "test_case.h"

#include <QTest>

#include <set>

using namespace ductus;

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void bands() {
        QCOMPARE(bandOf(0.3), Band::Neutral);
        QCOMPARE(bandOf(-0.31), Band::Weak);
        QCOMPARE(bandOf(1), Band::Moderate);
        QCOMPARE(bandOf(-2.99), Band::ModeratelyStrong);
        QCOMPARE(bandOf(4), Band::Strong);
    }

    void attributionIsOpenSet() {
        const TestCase sample;
        const Attribution islands = sample.attribution("islands");
        QCOMPARE(islands.rankings.at(0).candidates.size(), 5U);
        QCOMPARE(islands.rankings[0].candidates[0].author, "author-b");
        QCOMPARE(islands.conclusion, Conclusion::Supported);
        QCOMPARE(sample.attribution("edit_distance").conclusion, Conclusion::Unsupported);
        const Search search = sample.summary().search;
        QCOMPARE(search.expectedChanceHits, 5 / std::pow(10.0, search.threshold));
    }

    void comparisonGivesReasons() {
        const TestCase sample;
        const Comparison same = sample.compare("questioned/islands.cpp", "known/author-b/primes.cpp");
        const Comparison different = sample.compare("questioned/islands.cpp", "known/author-a/primes.cpp");
        QVERIFY(same.weight.log10Lr.value_or(0) > 0 && different.weight.log10Lr.value_or(0) < 0);
        QCOMPARE(same.engines.size(), allEngines.size());
        QVERIFY(std::ranges::is_sorted(same.reasons.sharedHabits, {}, &HabitFinding::firstShare));
        const auto& habits = different.reasons.differingHabits;
        const auto spacing = std::ranges::find(habits, "assign-space", &HabitFinding::habit);
        QVERIFY(spacing != habits.end());
        QCOMPARE(spacing->first, "tight");
        QCOMPARE(spacing->second, "spaced");
    }

    void auditFlagsThePlantedFile() {
        TestCase sample;
        sample.known("d", "planted") = sample.questioned("islands");
        sample.keepOnly({"known"});
        const Audit audit = sample.summary().audit.value_or(Audit{});
        const AuditedFile& worst = audit.authors.at(0).files.at(0);
        QCOMPARE(worst.file, sample.id("known/author-d/planted.cpp"));
        QVERIFY(worst.flagged);
        QCOMPARE(worst.bestOther.value_or(Candidate{}).author, "author-b");
        QVERIFY(!audit.authors[0].files[1].flagged && !audit.authors[1].files[0].flagged);
    }

    void linkingNeverMixesAuthors() {
        TestCase sample;
        sample.removeLabels();
        const CaseFindings findings = sample.summary();
        const Linking linking = findings.linking.value_or(Linking{});
        QVERIFY(linking.groups.size() >= 3);
        for (const LinkedGroup& group : linking.groups) {
            std::set<QString> authors;
            for (const ExhibitId file : group.files)
                authors.insert(findFile(findings, file)->path.section(u'/', 0, 0));
            QCOMPARE(authors.size(), 1U);
        }
    }

    void stripFindsTheSplice() {
        TestCase sample;
        const std::string opening = sample.known("d", "knapsack") + sample.known("d", "primes");
        sample["whole.cpp"] = opening + sample.known("d", "word_count");
        sample["spliced.cpp"] = opening + sample.known("b", "knapsack") + sample.known("b", "primes");
        sample.keepOnly({"whole", "spliced"});
        Progress progress;
        const auto analysis = sample.analyse();
        QVERIFY(analysis->styleStrip(sample.id("whole.cpp"), progress).changes.empty());
        const auto changes = analysis->styleStrip(sample.id("spliced.cpp"), progress).changes;
        QCOMPARE(changes.size(), 1U);
        QVERIFY(std::abs(changes[0] - std::ranges::count(opening, '\n')) <= 10);
    }

    void findingsReopenAndGoStale() {
        Progress progress;
        const auto project = Project::open(
            QString::fromStdU16String((resourceFolder() / "sample-case").u16string()), progress);
        const Analysis analysis(std::make_shared<const Models>(), *project, {}, progress);
        CaseFindings findings = analysis.everything(progress);
        QCOMPARE(findings.attributions.at(0).rankings.size(), allEngines.size());
        QCOMPARE(findings.map.value_or(StyleMap{}).points.size(), 24U);
        QCOMPARE(findings.comparisons.size(), 4U);
        QVERIFY(!findings.provenance.models.empty() && !findings.modelValidation.empty());
        storeFindings(*project, findings);

        const CaseFindings reopened = storedFindings(*project).value_or(CaseFindings{});
        QCOMPARE(toJson(reopened), toJson(findings));
        QCOMPARE(attributionsCsv(reopened).count('\n'), 1 + 4 * 5);
        QVERIFY(!isStale(reopened, *project));
        project->relabel({{1, Label{.role = Role::Questioned}}});
        QVERIFY(isStale(reopened, *project));
    }

    void damagedFindingsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, findingsFromJson("{\"format\":1,"));
        QByteArray json = toJson(CaseFindings{});
        QVERIFY(findingsFromJson(json).files.empty());
        QVERIFY_THROWS_EXCEPTION(Error, findingsFromJson(QByteArray(json).replace("\"fused\"", "\"other\"")));
        QVERIFY_THROWS_EXCEPTION(Error, findingsFromJson(json.replace("\"format\":2", "\"format\":3")));
    }

    void csvNumbers() {
        QByteArray csv;
        appendCsvCells(csv, std::array{-1.5F, 0.000004F, -0.000004F, static_cast<float>(qQNaN()), 12.00025F});
        QCOMPARE(csv, ",-1.50000,0.00000,0.00000,,12.00025");
    }

    void cancellingStopsTheWork() {
        Progress progress;
        const auto analysis = TestCase().analyse();
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(analysis->summary(progress)));
    }
};

QTEST_GUILESS_MAIN(QuestionsTest)
#include "questions_test.moc"
