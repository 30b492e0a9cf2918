#include "export_file.h"
#include "random.h"
#include "safe_text.h"
#include "scratch_evidence.h"

#include <QDirIterator>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace ductus;

namespace {

const ImportOptions unlabelled{.layout = Layout::Unlabelled};

QByteArray noise(qsizetype size) {
    Random random(1);
    QByteArray bytes(size, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random.bits());
    return bytes;
}

} // namespace

class IntakeTest : public QObject {
    Q_OBJECT

private slots:
    void oddFiles_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(qPrintable(name.right(30)))
                << name << bytes << (expected.contains(": ") ? expected : name + ": " + expected);
        };
        const QByteArray code = program("x");
        row("one-line.py", "print(1)", "questioned");
        row("x.cpp/MAIN.CPP", code, "questioned");
        row("Übung 1 程序.cpp", code, "questioned");
        row("stray-nul.cpp", code + code + '\0', "questioned");
        row("empty.cpp", "", "empty");
        row("blank.cpp", "\xEF\xBB\xBF \r\n\t\r\n", "empty");
        row("noise.cpp", noise(3000), "binary");
        row("program",
            "\x7F"
            "ELF" +
                QByteArray(99, '\0'),
            "binary");
        row("essay.DOCX", archiveOf(".zip", programs({"1.cpp"})), "binary");
        row("README.md", "# Read me\n", "not-code");
        row(".DS_Store", code, "tool-files");
        row("._1.cpp", code, "tool-files");
        row("__MACOSX/d/1.cpp", code, "__MACOSX: tool-files");
        row("d/.git/hooks/1.py", code, "d/.git: tool-files");
        row("node_modules/m/1.js", code, "node_modules: tool-files");
        row("build/moc_1.cpp", code, "tool-files");
        row("long-line.js", QByteArray(100001, 'a'), "line-too-long");
        row("large.cpp", QByteArray(8 * mebibyte + 1, '\n'), "too-large");
        row("broken.ipynb", "{\"cells\": [", "damaged-notebook");
        row("deep.ipynb", QByteArray(50000, '['), "damaged-notebook");
        row("prose.ipynb", R"({"cells": [{"cell_type": "markdown", "source": "a"}]})", "empty");
        row("broken.zip", "PK\3\4 and no more", "damaged-archive");
        row("text.7z", code, "damaged-archive");
        row("nothing.zip", archiveOf(".zip", {}), "empty");
        row("locked.zip", archiveOf(".zip", programs({"1.cpp"}), "zip:encryption=zipcrypt"),
            "locked.zip/1.cpp: encrypted");
        row("unnamed", archiveOf(".7z", programs({"1.cpp"})), "unnamed/1.cpp: questioned");
    }

    void oddFiles() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const Files files{{name, bytes}, {"程序.cpp", program("good")}};
        const ScratchEvidence unpacked(files);
        const ScratchEvidence packed({{"all.tar.gz", archiveOf(".tar.gz", files)}});
        for (const ImportPlan& plan : {unpacked.scan(unlabelled), packed.scan(unlabelled, "all.tar.gz")}) {
            QCOMPARE(outline(plan), (QStringList{expected, "程序.cpp: questioned"}));
            const Exhibit& odd = plan.items.front().exhibit;
            QCOMPARE(setAsideReason(odd).isEmpty(), odd.analysed());
        }
    }

    void specialFiles() {
#ifdef Q_OS_UNIX
        const ScratchEvidence evidence(
            programs({"good.cpp", "locked.cpp", "shut/1.cpp", "../evidence2/secret.cpp"}));
        const auto native = [&](const char* name) {
            return QFile::encodeName(evidence.folder()) + '/' + name;
        };
        QCOMPARE(mkfifo(native("pipe.cpp"), 0600), 0);
        for (const auto& [target, link] : {std::pair{"good.cpp", "in.cpp"},
                                           {"../evidence2/secret.cpp", "out.cpp"},
                                           {"../evidence2", "out"},
                                           {".", "loop"},
                                           {"self", "self"}})
            QCOMPARE(symlink(target, native(link)), 0);
        QCOMPARE(link(native("good.cpp"), native("z\xE9.cpp")), 0);
        QCOMPARE(chmod(native("locked.cpp"), 0) + chmod(native("shut"), 0) + chmod(native(".."), 0755), 0);
        // Root may read anything, so it reads as nobody.
        const bool root = geteuid() == 0;
        QVERIFY(!root || seteuid(65534) == 0);
        const auto restore = qScopeGuard([&] {
            QVERIFY(!root || seteuid(0) == 0);
            QCOMPARE(chmod(native("shut"), 0700) + unlink(native("z\xE9.cpp")), 0);
        });
        QCOMPARE(outline(evidence.scan(unlabelled)),
                 (QStringList{"good.cpp: questioned", "in.cpp: questioned", "locked.cpp: unreadable",
                              "loop: link", "out: link", "out.cpp: link", "pipe.cpp: not-a-file",
                              "self: link", "shut: unreadable", "z\uFFFD.cpp: questioned"}));
#else
        QSKIP("Needs POSIX files");
#endif
    }

    void theWayThroughArchivesIsOnRecord() {
        const QByteArray code = "int a;\r\n";
        const QByteArray inner = archiveOf(".tar.gz", {{"s.7z", archiveOf(".7z", {{"src/ä.cpp", code}})}});
        const QByteArray outer = archiveOf(".zip", {{"known/a/w1.tgz", inner}});
        const ScratchEvidence evidence({{"case.zip", outer}});
        const ImportPlan plan = evidence.scan({}, "case.zip");
        QCOMPARE(outline(plan), QStringList{"known/a/w1.tgz/s.7z/src/ä.cpp: a"});
        const auto& [exhibit, bytes] = plan.items.front();
        QCOMPARE(exhibit.origin,
                 (QStringList{evidence.path("case.zip"), "known/a/w1.tgz", "s.7z", "src/ä.cpp"}));
        QCOMPARE(exhibit.archiveSha256, sha256(outer));
        QCOMPARE(exhibit.sha256, sha256(code));
        QCOMPARE(bytes, code);
        QCOMPARE(*exhibit.text, "int a;\n");
        QCOMPARE(exhibit.lineEnds, LineEnds::CrLf);
    }

    void hostileEntriesStayInTheirArchive() {
        const ScratchEvidence evidence;
        const Files entries =
            programs({"../../b/1.cpp", evidence.beside("2.cpp"), "..\\3.cpp", "4.cpp", "4.cpp"})
            << Files{{"link.cpp", "-> " + evidence.path("known/b/1.cpp").toUtf8()}};
        evidence.write("known/a/x.tar", archiveOf(".tar", entries));
        QStringList expected{"known/a/x.tar/3.cpp: a",       "known/a/x.tar/4 (2).cpp: a",
                             "known/a/x.tar/4.cpp: a",       "known/a/x.tar/b/1.cpp: a",
                             "known/a/x.tar/link.cpp: link", "known/a/x.tar" + evidence.beside("2.cpp: a")};
        QStringList found = outline(evidence.scan());
        expected.sort();
        found.sort();
        QCOMPARE(found, expected);
        QStringList onDisk;
        for (QDirIterator files(evidence.beside(""), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            onDisk.append(files.nextFileInfo().fileName());
        QCOMPARE(onDisk, QStringList{"x.tar"});
    }

    void aCutArchiveNeverPassesForWhole_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"x.zip", "x.tar.gz", "x.7z"})
            QTest::newRow(name) << name;
    }

    void aCutArchiveNeverPassesForWhole() {
        QFETCH(QString, name);
        const QByteArray whole = archiveOf(qPrintable(name), programs({"1.cpp", "2.cpp", "3.cpp"}));
        const ScratchEvidence evidence;
        for (qsizetype size = 1; size < whole.size(); ++size) {
            evidence.write(name, whole.first(size));
            int analysed = 0;
            bool reported = false;
            for (const auto& [exhibit, bytes] : evidence.scan(unlabelled).items) {
                QVERIFY2(!exhibit.analysed() || bytes == program(exhibit.fileName()),
                         qPrintable(QString::number(size)));
                analysed += exhibit.analysed() ? 1 : 0;
                reported = reported || exhibit.setAside == SetAside::DamagedArchive;
            }
            QVERIFY2(analysed == 3 || reported, qPrintable(QString::number(size)));
        }
    }

    void aChangedByteInAZipIsReported() {
        QByteArray zip = archiveOf(".zip", programs({"1.cpp"}), "zip:compression=store");
        const ScratchEvidence evidence({{"x.zip", zip.replace("main", "mein")}});
        QCOMPARE(outline(evidence.scan(unlabelled)), QStringList{"x.zip/1.cpp: damaged-archive"});
    }

    void bombs_data() {
        QTest::addColumn<QByteArray>("bomb");
        QTest::addColumn<QString>("message");
        const auto many = [](int count, const QByteArray& bytes, const QString& extension) {
            Files files;
            while (files.size() < count)
                files.append({QString::number(files.size()) + extension, bytes});
            return files;
        };
        QTest::newRow("entries") << archiveOf(".zip", many(120, "a", ".c")) << "too many files";
        QTest::newRow("text") << archiveOf(".7z", many(30, QByteArray(50000, '\n'), ".c")) << "too much text";
        QTest::newRow("binaries") << archiveOf(".zip", many(50, QByteArray(99000, '\0'), ""))
                                  << "when unpacked";
        QTest::newRow("names") << archiveOf(".tar.gz", many(40, "", QString(200000, 'x'))) << "when unpacked";
        QTest::newRow("one entry") << archiveOf(".tar.gz", many(1, QByteArray(5 * mebibyte, '\0'), ".png"))
                                   << "when unpacked";
    }

    void bombs() {
        QFETCH(QByteArray, bomb);
        QFETCH(QString, message);
        const ImportOptions tight{
            .limits = {.entries = 100, .unpackedBytes = 4 * mebibyte, .keptBytes = mebibyte}};
        const ScratchEvidence evidence(programs({"a/1.cpp", "b/1.cpp"}) << Files{{"a/bomb.zip", bomb}});
        COMPARE_PART(errorOf([&] { std::ignore = evidence.scan(tight, "a/bomb.zip"); }), message);
        const ImportPlan plan = evidence.scan(tight);
        QCOMPARE(outline(plan), (QStringList{"a/1.cpp: a", "a/bomb.zip: too-large", "b/1.cpp: b"}));
        COMPARE_PART(setAsideReason(plan.items[1].exhibit), message);
    }

    void nestingIsBounded() {
        QByteArray nested = archiveOf(".zip", programs({"1.cpp"}));
        for (int depth = 1; depth < 8; ++depth)
            nested = archiveOf(".zip", {{"x.zip", nested}});
        const ScratchEvidence evidence(
            {{"8.zip", nested}, {"9.zip", archiveOf(".zip", {{"x.zip", nested}})}});
        evidence.write(QString("d/").repeated(70) + "1.cpp", program("deep"));
        const QStringList found = outline(evidence.scan(unlabelled));
        QCOMPARE(found.size(), 3);
        COMPARE_PART(found[0], "1.cpp: questioned");
        COMPARE_PART(found[1], "x.zip: nested-too-deeply");
        COMPARE_PART(found[2], "d: nested-too-deeply");
    }

    void notebooks_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<Language>("language");
        QTest::newRow("format 4")
            << QByteArray(R"({"cells": [{"cell_type": "markdown", "source": ["Title"]},)"
                          R"({"cell_type": "code", "source": ["a = 1\r\n", "b = 2"], "outputs": ["3"]},)"
                          R"({"cell_type": "code", "source": []},)"
                          R"({"cell_type": "code", "source": "c = '\u00e9'"}]})")
            << Language::Python;
        QTest::newRow("format 3, another kernel")
            << QByteArray(R"({"metadata": {"kernelspec": {"language": "R"}}, "worksheets": [{"cells": [)"
                          R"({"cell_type": "code", "input": ["a = 1\nb = 2\nc = 'é'\n"]}]}]})")
            << Language::Other;
    }

    void notebooks() {
        QFETCH(QByteArray, json);
        const ScratchEvidence evidence({{"n.IPYNB", json}});
        const Exhibit exhibit = evidence.scan().items.front().exhibit;
        QVERIFY(exhibit.analysed());
        QCOMPARE(*exhibit.text, "a = 1\nb = 2\nc = 'é'\n");
        QTEST(exhibit.language, "language");
        QCOMPARE(exhibit.sha256, sha256(json));
    }

    void looseFilesGiveOneExhibitEach() {
        const ScratchEvidence evidence(programs({"b/m.cpp", "a/m.cpp", "a/notes.md"}));
        Progress progress;
        QStringList paths;
        for (const char* name : {"b/m.cpp", "a/m.cpp", "a/m.cpp", "a/notes.md", "a/gone.cpp", "a/"})
            paths.append(evidence.path(name));
        ImportPlan plan;
        const EvidencePtr files = readFiles(paths, progress);
        for (const Exhibit& exhibit : files->exhibits())
            plan.items.push_back({exhibit, {}});
        QCOMPARE(outline(plan),
                 (QStringList{"b/m.cpp: questioned", "a/m.cpp: questioned", "a/m (2).cpp: questioned",
                              "a/notes.md: questioned", "a/gone.cpp: unreadable", "evidence/a: not-a-file"}));
    }

    void copiesArePointedOut() {
        const ScratchEvidence evidence({{"known/a/1.c", "int a;\n"},
                                        {"known/a/2.c", "int b;\n"},
                                        {"known/a/3.c", "int c;\n"},
                                        {"known/b/1.c", "int a;\n"},
                                        {"questioned/q.c", "\xEF\xBB\xBFint b;\r\n"}});
        Progress progress;
        const std::vector<Duplicates> groups =
            Project::open(evidence.folder(), progress)->evidence()->duplicates();
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].exhibits, (std::vector<ExhibitId>{1, 4}));
        QVERIFY(groups[0].acrossAuthors && !groups[0].knownAndQuestioned);
        QCOMPARE(groups[1].exhibits, (std::vector<ExhibitId>{2, 5}));
        QVERIFY(!groups[1].acrossAuthors && groups[1].knownAndQuestioned);
    }

    void textStaysText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "ä 程序 😀<b>.cpp"
                               << "ä 程序 😀<b>.cpp";
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("formula after a space") << " @SUM(A1)"
                                               << "' @SUM(A1)";
        QTest::newRow("formula after a tab") << "\t-1"
                                             << "<U+0009>-1";
        QTest::newRow("separators") << "a;\"b\""
                                    << "\"a;\"\"b\"\"\"";
        QTest::newRow("line end") << "a\r\nb"
                                  << "a<U+000D><U+000A>b";
        QTest::newRow("reordering") << QString("a") + QChar(0x202E) + "ppc.exe" << "a<U+202E>ppc.exe";
        QTest::newRow("hidden") << "a\u200B\U000E0041\x1B"
                                << "a<U+200B><U+E0041><U+001B>";
    }

    void textStaysText() {
        QFETCH(QString, text);
        QTEST(csvCell(text), "cell");
    }

    void visibleCodeKeepsItsPositions() {
        QCOMPARE(visibleCode(QString("\ta\x01\n\U000E0041😀") + QChar(0x2066)),
                 "\ta\u2401\n\uFFFD\uFFFD😀\uFFFD");
    }
};

QTEST_GUILESS_MAIN(IntakeTest)
#include "intake_test.moc"
