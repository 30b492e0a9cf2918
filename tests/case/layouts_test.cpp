#include "random.h"
#include "scratch_evidence.h"

using namespace ductus;

namespace {

QStringList pathsOf(const QStringList& outlineLines) {
    QStringList paths;
    for (const QString& line : outlineLines)
        paths.append(line.section(": ", 0, 0));
    return paths;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void layouts_data() {
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, Layout layout, const QStringList& expected) {
            QTest::newRow(name) << layout << expected;
        };
        row("case", Layout::CaseFolder,
            {"base/s.cpp: base", "known/a/1.cpp: a", "known/b/src/1.cpp: b", "questioned/q.cpp: questioned"});
        row("letter case", Layout::CaseFolder,
            {"BASE/s.cpp: base", "KNOWN/a/1.cpp: a", "Questioned/q.cpp: questioned"});
        row("wrapped case", Layout::CaseFolder,
            {"README.md: not-code", "w/Known/a/1.cpp: a", "w/questioned/q.cpp: questioned"});
        row("two cases", Layout::CaseFolder, {"x/known/a/1.cpp: a", "y/known/b/1.cpp: b"});
        row("strays in a case", Layout::CaseFolder,
            {"extra/1.cpp: unplaced", "known/1.cpp: unplaced", "known/a/1.cpp: a"});
        row("a role folder inside an author's", Layout::CaseFolder,
            {"known/a/known/b/1.cpp: a", "known/a/questioned/2.cpp: a"});
        row("people beside questioned", Layout::CaseFolder,
            {"a/1.cpp: a", "b/1.cpp: b", "questioned/q.cpp: questioned"});
        row("a download as known", Layout::CaseFolder,
            {"known/Author A_11_assignsubmission_file_/1.cpp: Author A", "questioned/q.cpp: questioned"});
        row("folder per person", Layout::FolderPerAuthor,
            {"a/1.cpp: a", "b/deep/1.cpp: b", "base/s.cpp: base"});
        row("wrapped people", Layout::FolderPerAuthor,
            {"class/a/1.cpp: a", "class/b/1.cpp: b", "class/q.cpp: questioned"});
        row("one person can't claim a case", Layout::FolderPerAuthor, {"a/known/b/1.cpp: a", "b/1.cpp: b"});
        row("build output, but not a person or package of that name", Layout::FolderPerAuthor,
            {"Bin/1.cpp: Bin", "a/src/target/T.java: a", "a/target/gen/G.java: tool-files"});
        row("other scripts", Layout::FolderPerAuthor, {"autor-é/1.cpp: autor-é", "作者/1.cpp: 作者"});
        row("Moodle folders", Layout::Moodle,
            {"Author A_11_assignsubmission_file_/1.py: Author A",
             "Author B_12_assignsubmission_file/1.py: Author B"});
        row("Moodle files", Layout::Moodle,
            {"Author A_11_assignsubmission_file_1.py: Author A",
             "Author_B_12_assignsubmission_file_1.py: Author_B"});
        row("Moodle namesakes", Layout::Moodle,
            {"A_11_assignsubmission_file_/1.py: A (11)", "A_12_assignsubmission_file_/1.py: A (12)"});
        row("Moodle over two weeks", Layout::Moodle,
            {"w1/A_11_assignsubmission_file_/1.py: A", "w2/A_52_assignsubmission_file_/1.py: A"});
        row("a Moodle name inside a submission", Layout::Moodle,
            {"A_11_assignsubmission_file_/B_12_assignsubmission_file_1.py: A"});
        row("Canvas", Layout::Canvas,
            {"authora_1001_5001_main.py: authora", "authora_1001_5002_util_1.py: authora",
             "authorb_LATE_1002_5003_main-1.py: authorb"});
        row("numbers are not Canvas", Layout::Unlabelled, {"test_2020_001_a.py: questioned"});
        row("a wrapping named like build output", Layout::Unlabelled,
            {"release/1.cpp: questioned", "release/out/2.cpp: tool-files"});
        row("a test account in a class", Layout::FolderPerAuthor,
            {"a/1.cpp: a", "b/1.cpp: b", "test/1.cpp: test"});
        row("flat", Layout::Unlabelled, {"1.cpp: questioned", "2.cpp: questioned"});
        row("one program", Layout::Unlabelled, {"include/1.h: questioned", "src/1.cpp: questioned"});
    }

    void layouts() {
        QFETCH(Layout, layout);
        QFETCH(QStringList, expected);
        const Files files = programs(pathsOf(expected));
        const ScratchEvidence unpacked(files);
        const ScratchEvidence packed({{"all.zip", archiveOf(".zip", files)}});
        for (const ImportPlan& plan : {unpacked.scan(), packed.scan({}, "all.zip")}) {
            QCOMPARE(outline(plan), expected);
            QCOMPARE(plan.layout, layout);
        }
    }

    void tables_data() {
        QTest::addColumn<QByteArray>("table");
        const auto row = [](const char* name, const QByteArray& table) { QTest::newRow(name) << table; };
        row("commas", "file,author\n1.cpp,a\nd/2.cpp,\"b, é\"\n");
        row("semicolons, CRLF, a mark", "\xEF\xBB\xBF"
                                        "Datei;Autor\r\n1.cpp;a\r\nd/2.cpp;b, é\r\n");
        row("tabs", "file\tauthor\n1.cpp\ta\nd/2.cpp\tb, é");
        row("Windows-1252", "file;author\n1.cpp;a\nd\\2.cpp;b, \xE9\n");
        row("no heading", "1.cpp;a\n2.cpp;b, é\n");
        row("author first", "a;./1.cpp\nb, é;D/2.CPP\n");
        row("title, gaps, more columns",
            "sep=;\nClass list\n\nNo;Student Name;Grade;File name;\n1; a ;7;1.cpp;\n;;;\n2;b, é;9;2.cpp;\n");
        row("a folder", "folder;author\n1.cpp;a\nd;b, é\n");
        row("paths from further up", "path;author\nC:\\x\\1.cpp;a\n/x/d/2.cpp;b, é\n");
        row("unknown author", "file;author\n1.cpp;a\n2.cpp;b, é\nq.cpp;?\n");
        row("roles", "file;author;role\n1.cpp;a;known\n2.cpp;b, é;\nq.cpp;a;Questioned\n");
    }

    void tables() {
        QFETCH(QByteArray, table);
        const ScratchEvidence evidence(programs({"1.cpp", "d/2.cpp", "q.cpp"}) << Files{{"t.csv", table}});
        const QStringList expected{"1.cpp: a", "d/2.cpp: b, é", "q.cpp: questioned", "t.csv: author-table"};
        QCOMPARE(outline(evidence.scan()), expected);
        QCOMPARE(outline(evidence.scan({.authorTable = evidence.path("t.csv")})), expected);
    }

    void unclearTables_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& table, const QString& message) {
            QTest::newRow(name) << table << message;
        };
        row("two authors", "file,author\n1.cpp,a\n1.cpp,b\n", "line 3: an earlier line");
        row("grades", "file,grade\n1.cpp,7\n2.cpp,9\n", "which column");
        row("three columns", "1.cpp,a,b\n", "which column");
        row("a strange role", "file,author,role\n1.cpp,a,suspect\n", "line 2: the role");
        row("an open quotation", "file,author\n1.cpp,\"a\n2.cpp,b\n", "line 2: the author runs");
    }

    void unclearTables() {
        QFETCH(QByteArray, table);
        QFETCH(QString, message);
        const ScratchEvidence evidence(programs({"1.cpp", "2.cpp"}) << Files{{"t.csv", table}});
        COMPARE_PART(errorOf([&] { std::ignore = evidence.scan({.authorTable = evidence.path("t.csv")}); }),
                     message);
        const ImportPlan found = evidence.scan();
        QCOMPARE(found.layout, Layout::Unlabelled);
        COMPARE_PART(found.warnings.join(' '), message);
    }

    void tableRowsWithoutOneFileAreReported() {
        const ScratchEvidence evidence(programs({"1.cpp", "x/m.cpp", "y/m.cpp"})
                                       << Files{{"t.csv", "file,author\n1.cpp,a\nm.cpp,b\nz/gone.cpp,c\n"}});
        const ImportPlan plan = evidence.scan();
        QCOMPARE(outline(plan).sliced(2), (QStringList{"x/m.cpp: questioned", "y/m.cpp: questioned"}));
        COMPARE_PART(plan.warnings.value(0), "line 3: several files");
        COMPARE_PART(plan.warnings.value(1), "line 4: there is no file");
    }

    void strayTablesChangeNoLabel() {
        const ScratchEvidence answerKey(programs({"known/a/1.cpp", "questioned/q.cpp"})
                                        << Files{{"key.csv", "file,author\nq.cpp,a\n"}});
        QCOMPARE(outline(answerKey.scan()).back(), "questioned/q.cpp: questioned");
        const ScratchEvidence people(
            programs({"a/1.cpp", "b/2.cpp"})
            << Files{{"a/t.csv", "file,author\n1.cpp,b\n"}, {"grades.csv", "a,7\nb,9\n"}});
        QCOMPARE(outline(people.scan()),
                 (QStringList{"a/1.cpp: a", "a/t.csv: not-code", "b/2.cpp: b", "grades.csv: not-code"}));
    }

    void aTableNamesTheAuthorsOfAFlatKnownFolder() {
        const ScratchEvidence evidence(programs({"known/1.cpp", "questioned/q.cpp"})
                                       << Files{{"t.csv", "file,author\n1.cpp,a\nq.cpp,a\n"}});
        QCOMPARE(outline(evidence.scan()),
                 (QStringList{"known/1.cpp: a", "questioned/q.cpp: questioned", "t.csv: author-table"}));
    }

    void filesHandedInTogetherShareASubmission() {
        const ScratchEvidence evidence(
            programs({"known/a/w1/1.cpp", "known/a/w1/x/2.cpp", "questioned/q.cpp", "questioned/s/1.cpp"}));
        QStringList submissions;
        for (const ImportItem& item : evidence.scan().items)
            submissions.append(item.exhibit.label.submission);
        QCOMPARE(submissions, (QStringList{"known/a/w1", "known/a/w1", "", "questioned/s"}));
    }

    void sourcesLendTheirNames() {
        const ScratchEvidence evidence(programs({"known/a/1.cpp", "questioned/q.cpp"})
                                       << Files{{"b.tar.gz", archiveOf(".tar.gz", programs({"1.cpp"}))}});
        Progress progress;
        QCOMPARE(outline(evidence.scan({}, "known")), QStringList{"known/a/1.cpp: a"});
        QCOMPARE(outline(scanSources({evidence.path("known/a/"), evidence.path("b.tar.gz")}, {}, progress)),
                 (QStringList{"a/1.cpp: a", "b.tar.gz/1.cpp: b"}));
    }

    void theAnalystCanCorrectTheLayout() {
        const ScratchEvidence evidence(programs({"known/a/1.cpp", "x/2.cpp"}));
        ImportPlan plan = evidence.scan();
        applyLayout(plan, {.label = Label{Role::Known, " c "}});
        QCOMPARE(outline(plan), (QStringList{"known/a/1.cpp: c", "x/2.cpp: c"}));
        applyLayout(plan, {});
        QCOMPARE(outline(plan), (QStringList{"known/a/1.cpp: a", "x/2.cpp: unplaced"}));
    }

    void aFolderWithoutALayoutSaysWhatWasExpected() {
        const ScratchEvidence evidence(programs({"1.cpp"}));
        Progress progress;
        COMPARE_PART(errorOf([&] { Project::open(evidence.folder(), progress); }), "known/AUTHOR");
    }

    void oneNameInTwoSetsIsOneAuthorHoweverItsAccentIsComposed() {
        const ScratchEvidence evidence(programs({"x/a\u0301/1.cpp", "y/b/1.cpp", "y/\u00e1/1.cpp"}));
        Progress progress;
        const EvidencePtr sets =
            readEvidence({evidence.path("x"), evidence.path("y")}, Layout::FolderPerAuthor, progress);
        QCOMPARE(sets->authors(), (QStringList{"b", "\u00e1"}));
        QCOMPARE(sets->find(2)->path, "y/b/1.cpp");
    }

    void anyPackingInAnyOrderGivesTheSameEvidence() {
        Random random(5);
        const auto pick = [&random](const QStringList& choices) {
            return choices[static_cast<qsizetype>(random.below(static_cast<std::size_t>(choices.size())))];
        };
        for (int round = 0; round < 20; ++round) {
            std::vector<QString> paths(12);
            for (QString& path : paths)
                path = pick({"known/a/", "known/ü b/", "known/x.cpp/", "questioned/", "base/"}) +
                       pick({"", "w 1/", "src/Ж/", "build/"}) + QString::number(&path - paths.data()) +
                       pick({".cpp", ".CC", "", ".txt", ".png", ".md"});
            const ScratchEvidence evidence(programs({paths.begin(), paths.end()}));
            const QStringList expected = outline(evidence.scan());
            QCOMPARE(expected.size(), 12);
            random.shuffle(paths);
            const QString name = "all" + pick({".zip", ".tar", ".tar.gz", ".tar.bz2", ".7z"});
            evidence.write(name, archiveOf(qPrintable(name), programs({paths.begin(), paths.end()})));
            QCOMPARE(outline(evidence.scan({}, name)), expected);
        }
    }
};

QTEST_GUILESS_MAIN(LayoutsTest)
#include "layouts_test.moc"
