#include "database.h"
#include "export_file.h"
#include "random.h"
#include "scratch_evidence.h"

#include <QJsonArray>

#include <thread>

using namespace ductus;

namespace {

const QByteArray cyrillic = "int a; // \xEF\xF0\xE8\r\n";
const std::map<std::string, std::vector<float>> cached{{std::string("k\0\xFF", 3), {1.5F, -2}}, {"none", {}}};

/// A saved case that has been through most kinds of change.
struct WorkedCase {
    ScratchEvidence evidence{programs({"known/a/1.cpp", "known/b/1.cpp", "questioned/q.cpp"})
                             << Files{{"questioned/r.cpp", cyrillic}, {"questioned/s.cpp", ""}}};
    QString file = evidence.beside("case.ductus");
    Progress progress;
    std::shared_ptr<Project> project = Project::create(file, {.title = "<b>'; DROP TABLE notes"});

    WorkedCase() {
        project->import(evidence.scan(), progress);
        project->relabel({{3, {Role::Known, "c"}}});
        project->setEncoding(4, "windows-1251");
        project->saveNote({.exhibit = 1, .line = 0, .text = "a note", .bookmark = true});
        project->storeResults({"{}", project->evidence()->fingerprint()}, {{"seed", 7}});
        project->storeDescriptors(cached);
        project->logExport("report.pdf", sha256("pdf"));
    }

    void tamper(const QString& statements) const {
        Database database(file);
        Transaction transaction(database, Transaction::Mode::Write);
        for (const QString& statement : statements.split(';'))
            database.run(statement);
        transaction.commit();
    }
};

/// All that an analyst can get out of a project.
QString contentOf(const Project& project) {
    QStringList parts{project.evidence()->fingerprint(), project.details().title,
                      project.results().value_or(StoredResults()).json};
    for (const Exhibit& exhibit : project.evidence()->exhibits())
        parts << exhibit.origin << project.originalBytes(exhibit.id).toHex()
              << (exhibit.text ? QString::fromStdString(*exhibit.text) : "");
    for (const Note& note : project.notes())
        parts << note.text << note.written.toString(Qt::ISODateWithMs);
    for (const AuditEntry& entry : project.auditLog())
        parts << auditSummary(entry) << entry.hash;
    return parts.join('|');
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aCaseComesBackAsItWasLeft() {
        WorkedCase worked;
        const auto reopened = Project::open(worked.file, worked.progress);
        QCOMPARE(contentOf(*reopened), contentOf(*worked.project));
        QCOMPARE(reopened->details(), worked.project->details());
        QCOMPARE(reopened->notes(), worked.project->notes());
        QCOMPARE(reopened->descriptors(), cached);
        QCOMPARE(reopened->evidence()->authors(), (QStringList{"a", "b", "c"}));
        QCOMPARE(*reopened->evidence()->find(4)->text, "int a; // при\n");
        QCOMPARE(reopened->originalBytes(4), cyrillic);
        QStringList actions;
        for (const AuditEntry& entry : reopened->auditLog())
            actions.append(auditActionName(entry.action));
        QCOMPARE(actions.join(' '),
                 "created saved imported relabelled encoding-changed note-written analysed exported");
        const Verification verification = reopened->verify(worked.progress);
        QCOMPARE(verification.problems, QStringList());
        QCOMPARE(verification.lastHash, reopened->auditLog().back().hash);
        QCOMPARE(verification.exhibitsChecked, 5U);
    }

    void versionOneOpens() {
        const ScratchEvidence scratch;
        Progress progress;
        const auto project =
            Project::open(scratch.write("old.ductus", bytesOf(QFINDTESTDATA("version-1.ductus"))), progress);
        QCOMPARE(project->verify(progress).lastHash,
                 "26aaf99cf1c533946b62ae630184a28ffad6959308aefde4cf8ef4c41e7e8294");
        QCOMPARE(project->details().title, "Format 1");
        QCOMPARE(project->evidence()->authors(), (QStringList{"author-a", "author-b"}));
        QCOMPARE(*project->evidence()->find(3)->text, "int a; // при\n");
        QCOMPARE(project->notes().at(0).text, "A note");
        QCOMPARE(project->descriptors().at("key"), (std::vector{1.5F, -2.F}));
        project->relabel({{1, {Role::Base}}});
        QCOMPARE(project->verify(progress).problems, QStringList());
    }

    void aFolderOpensInMemoryAndIsSavedElsewhere() {
        const ScratchEvidence evidence(programs({"known/a/1.cpp", "questioned/q.cpp"}));
        Progress progress;
        const auto project = Project::open(evidence.folder(), progress);
        project->storeDescriptors(cached);
        project->saveNote({.text = "a note"});
        QVERIFY(!project->isSaved() && project->verify(progress).intact());
        QCOMPARE(QDir(evidence.beside("")).entryList(QDir::Files | QDir::Hidden) +
                     QDir(evidence.folder()).entryList(QDir::Files | QDir::Hidden),
                 QStringList());

        const QString file = evidence.beside("saved");
        project->saveAs(file, progress);
        project->relabel({{2, {Role::Base}}});
        QCOMPARE(contentOf(*Project::open(file, progress)), contentOf(*project));
        QCOMPARE(project->descriptors(), cached);
        QCOMPARE(project->notes().at(0).exhibit, std::nullopt);
        QCOMPARE(QDir(evidence.beside("")).entryList(QDir::Files | QDir::Hidden), QStringList{"saved"});
    }

    void noFileIsReplaced() {
        WorkedCase worked;
        const QByteArray before = bytesOf(worked.file);
        COMPARE_PART(errorOf([&] { Project::create(worked.file); }), "exists already");
        COMPARE_PART(errorOf([&] { writeExport(worked.file, "pdf"); }), "never replaced");
        QCOMPARE(bytesOf(worked.file), before);
        worked.evidence.write("moved-journal", "left by a crash");
        COMPARE_PART(errorOf([&] { Project::create(worked.evidence.path("moved")); }),
                     "moved-journal exists");
    }

    void resultsGoStaleWithTheEvidence() {
        WorkedCase worked;
        Project& project = *worked.project;
        const auto stale = [&] {
            return project.results()->fingerprint != project.evidence()->fingerprint();
        };
        project.saveNote({.text = "no change of evidence"});
        QVERIFY(!stale());
        project.relabel({{1, {Role::Known, "b"}}});
        QVERIFY(stale());
        project.relabel({{1, {Role::Known, "a"}}});
        QVERIFY(!stale());
        project.setExcluded({1}, true);
        QVERIFY(stale());
        project.setExcluded({1, 5}, false);
        QVERIFY(!stale());
        project.setEncoding(4, "KOI8-R");
        QVERIFY(stale());
    }

    void importingAgainAddsOnlyWhatIsNew() {
        WorkedCase worked;
        worked.evidence.write("known/a/1.cpp", program("rewritten"));
        const ImportOutcome outcome = worked.project->import(worked.evidence.scan(), worked.progress);
        QCOMPARE(outcome.added, std::vector<ExhibitId>{6});
        QCOMPARE(outcome.alreadyPresent, 4U);
        QCOMPARE(worked.project->evidence()->find(6)->path, "known/a/1 (2).cpp");
    }

    void removalErasesTheBytesAndKeepsTheHash() {
        WorkedCase worked;
        QVERIFY(bytesOf(worked.file).contains(cyrillic));
        worked.project->remove({4, 5});
        QVERIFY(!bytesOf(worked.file).contains(cyrillic));
        QCOMPARE(worked.project->auditLog().back().detail.value("exhibits")[0]["sha256"].toString(),
                 sha256(cyrillic));
        QCOMPARE(worked.project->import(worked.evidence.scan(), worked.progress).added,
                 (std::vector<ExhibitId>{6, 7}));
    }

    void aStrayFileIsAnalysedOnceItHasAnAuthor() {
        const ScratchEvidence evidence(programs({"known/1.cpp", "known/2.cpp", "questioned/q.cpp"}));
        ImportPlan plan = evidence.scan();
        plan.items.front().exhibit.label = {Role::Known, "a"};
        Progress progress;
        const auto project = Project::inMemory();
        project->import(plan, progress);
        QCOMPARE(project->evidence()->find(2)->setAside, SetAside::Unplaced);
        project->relabel({{2, {Role::Known, "b"}}});
        QCOMPARE(project->evidence()->authors(), (QStringList{"a", "b"}));
    }

    void utf16WithoutAMarkIsOneChoiceAway() {
        const ScratchEvidence evidence({{"questioned/q.cpp", QByteArray("i\0n\0t\0", 6)}});
        Progress progress;
        const auto project = Project::open(evidence.folder(), progress);
        QCOMPARE(project->evidence()->find(1)->setAside, SetAside::Binary);
        project->setEncoding(1, "UTF-16LE");
        QVERIFY(project->evidence()->find(1)->analysed());
        QCOMPARE(*project->evidence()->find(1)->text, "int\n");
    }

    void aChangeThatFailsChangesNothing() {
        WorkedCase worked;
        Project& project = *worked.project;
        const QString before = contentOf(project);
        COMPARE_PART(errorOf([&] { project.relabel({{1, {Role::Base}}, {2, {Role::Known, " "}}}); }),
                     "an author");
        COMPARE_PART(errorOf([&] { project.remove({1, 99}); }), "no exhibit 99");
        COMPARE_PART(errorOf([&] { project.setEncoding(1, "nonsense"); }), "not known");
        worked.evidence.write("known/a/2.cpp", program("new"));
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, project.import(worked.evidence.scan(), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, project.saveAs(worked.evidence.beside("copy"), cancelled));
        QVERIFY(!QFile::exists(worked.evidence.beside("copy")));
        QCOMPARE(contentOf(project), before);
        QCOMPARE(contentOf(*Project::open(worked.file, worked.progress)), before);
    }

    void anyTextKeepsAProjectSealed() {
        WorkedCase worked;
        Random random(3);
        const std::u16string letters(u"\uFEFF\uFFFE\xD800\xDC00\0'\"%1\n\u00E9a", 12);
        for (int round = 0; round < 30; ++round) {
            QString text;
            while (!random.chance(0.2))
                text += QChar(letters[random.below(letters.size())]);
            worked.project->saveNote({.id = 1, .text = text});
            worked.project->setDetails({.title = text});
            worked.project->relabel({{1, {Role::Known, text + "a", text}}});
            worked.project->saveAs(worked.evidence.beside(QString::number(round)), worked.progress);
            QCOMPARE(worked.project->verify(worked.progress).problems, QStringList());
        }
    }

    void tampering_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("problem");
        const QString unsealed = "not as the audit log left them";
        QTest::newRow("bytes") << "UPDATE contents SET bytes = x'61' WHERE exhibit = 2"
                               << "exhibit 2, known/b/1.cpp";
        QTest::newRow("no bytes") << "DELETE FROM contents WHERE exhibit = 2"
                                  << "exhibit 2";
        QTest::newRow("bytes and hash")
            << "UPDATE contents SET bytes = x'61'; UPDATE exhibits SET sha256 = '" + sha256("a") + "'"
            << unsealed;
        QTest::newRow("label") << "UPDATE exhibits SET author = 'b' WHERE id = 1" << unsealed;
        QTest::newRow("origin") << "UPDATE exhibits SET origin = '[\"x\"]' WHERE id = 1" << unsealed;
        QTest::newRow("exhibit gone") << "DELETE FROM exhibits WHERE id = 1" << unsealed;
        QTest::newRow("note") << "UPDATE notes SET text = 'another'" << unsealed;
        QTest::newRow("details") << "UPDATE details SET value = 'x' WHERE name = 'examiner'" << unsealed;
        QTest::newRow("results") << "UPDATE results SET json = '[]'" << unsealed;
        QTest::newRow("entry")
            << "DROP TRIGGER audit_no_update; UPDATE audit SET user = 'x?' WHERE sequence = 3"
            << "Entry 3";
        QTest::newRow("entry gone") << "DROP TRIGGER audit_no_delete; DELETE FROM audit WHERE sequence = 3"
                                    << "before entry 4";
        QTest::newRow("last entry gone")
            << "DROP TRIGGER audit_no_delete; DELETE FROM audit WHERE sequence = 8"
            << "end of the audit log";
        QTest::newRow("a view that never ends") << "DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE "
                                                   "n(id) AS (SELECT 1 UNION ALL SELECT id + 1 "
                                                   "FROM n) SELECT id FROM n"
                                                << "tables are not";
    }

    void tampering() {
        QFETCH(QString, statements);
        QFETCH(QString, problem);
        WorkedCase worked;
        worked.tamper(statements);
        COMPARE_PART(Project::verifyFile(worked.file, worked.progress).problems.join(' '), problem);
        COMPARE_PART(errorOf([&] { Project::open(worked.file, worked.progress); }), "damaged");
        // An instance that was open must not vouch for it with a new entry.
        COMPARE_PART(errorOf([&] { worked.project->logRun({}); }), "damaged");
    }

    void aDamagedDescriptorIsReportedAndNotUsed() {
        WorkedCase worked;
        worked.tamper("UPDATE descriptors SET floats = x'00000000' WHERE length(floats) > 0");
        COMPARE_PART(worked.project->verify(worked.progress).problems.join(' '), "Cached descriptors");
        QCOMPARE(worked.project->descriptors().size(), 1U);
    }

    void noChangedByteAltersACaseUnnoticed() {
        WorkedCase worked;
        const QString expected = contentOf(*worked.project);
        const QByteArray whole = bytesOf(worked.file);
        Random random(4);
        int noticed = 0;
        for (int round = 0; round < 300; ++round) {
            qsizetype at = 0;
            do
                at = static_cast<qsizetype>(random.below(static_cast<std::size_t>(whole.size())));
            while (whole[at] == '\0' && !random.chance(0.01));
            QByteArray bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
            const QString file = worked.evidence.write("x.ductus", round % 20 == 0 ? whole.first(at) : bytes);
            bool intact = false;
            errorOf([&] { intact = Project::verifyFile(file, worked.progress).intact(); });
            QString content;
            const QString error =
                errorOf([&] { content = contentOf(*Project::open(file, worked.progress)); });
            QVERIFY2(error.isEmpty() ? content == expected : !intact,
                     qPrintable(QString::number(at) + error));
            noticed += intact ? 0 : 1;
        }
        QVERIFY(noticed > 250);
    }

    void foreignAndNewerFilesAreRefusedUntouched_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 2" << QByteArray() << "newer Ductus";
        QTest::newRow("another database")
            << "PRAGMA application_id = 1" << QByteArray() << "not a Ductus project";
        QTest::newRow("text") << "" << program("x").repeated(9) << "not a Ductus project";
        QTest::newRow("empty") << "" << QByteArray() << "not a Ductus project";
    }

    void foreignAndNewerFilesAreRefusedUntouched() {
        QFETCH(QString, statement);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        WorkedCase worked;
        if (!statement.isEmpty()) {
            worked.tamper(statement);
            bytes = bytesOf(worked.file);
        }
        const QString file = worked.evidence.write("x.ductus", bytes);
        COMPARE_PART(errorOf([&] { Project::open(file, worked.progress); }), message);
        COMPARE_PART(errorOf([&] { Project::verifyFile(file, worked.progress); }), message);
        QCOMPARE(bytesOf(file), bytes);
    }

    void twoInstancesAndTheirThreadsLoseNothing() {
        WorkedCase worked;
        const std::array instances{worked.project, Project::open(worked.file, worked.progress)};
        std::vector<std::jthread> threads;
        for (std::size_t thread = 0; thread < 4; ++thread)
            threads.emplace_back([project = instances.at(thread % 2), thread] {
                for (int note = 0; note < 5; ++note)
                    project->saveNote({.text = project->evidence()->fingerprint()});
                project->relabel({{static_cast<ExhibitId>(thread) + 1, {Role::Known, "z"}}});
            });
        threads.clear();
        const auto reopened = Project::open(worked.file, worked.progress);
        QCOMPARE(reopened->notes().size(), 21U);
        QCOMPARE(reopened->evidence()->authors(), QStringList{"z"});
        QCOMPARE(reopened->verify(worked.progress).problems, QStringList());
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
