#include "export_file.h"
#include "random.h"
#include "scratch_evidence.h"

#include <QProcess>
#include <QScopeGuard>

#include <iostream>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace ductus;

namespace {

constexpr std::size_t filesPerImport = 4;

QByteArray exportOf(std::size_t exhibits) {
    return QByteArray::number(static_cast<qulonglong>(exhibits)).leftJustified(100000, '.');
}

/// The process that gets killed. After each step it confirms the count of exhibits and the log's last hash.
[[noreturn]] void workUntilKilled(const QString& evidence, const QString& folder) {
    Progress progress;
    ImportPlan plan = scanSources({evidence}, {}, progress);
    const QString file = folder + "/case.ductus";
    const QString report = folder + "/report";
    std::cout << "started" << std::endl;
    const auto project = QFile::exists(file) ? Project::open(file, progress) : Project::create(file);
    const auto count = [&project] { return project->evidence()->exhibits().size(); };
    const auto confirm = [&] {
        std::cout << std::to_string(count()) + ' ' + project->auditLog().back().hash.toStdString() + '\n'
                  << std::flush;
    };
    for (;;) {
        for (ImportItem& item : plan.items) {
            item.exhibit.label = {Role::Known, QString::number(count())};
            item.exhibit.origin.append(item.exhibit.label.author);
        }
        project->import(plan, progress);
        confirm();
        project->storeDescriptors({{std::to_string(count()), std::vector<float>(2000, 1)}});
        project->storeResults({exportOf(count()), project->evidence()->fingerprint()}, {});
        confirm();
        project->logExport(report, writeExport(report, exportOf(count())));
        confirm();
    }
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

    static void checkAfterKill(const QString& folder, const QList<QByteArray>& confirmed) {
        const QString file = folder + "/case.ductus";
        if (confirmed.isEmpty() && !QFile::exists(file))
            return;
        Progress progress;
        const auto project = Project::open(file, progress);
        QCOMPARE(project->verify(progress).problems, QStringList());
        const std::size_t exhibits = project->evidence()->exhibits().size();
        QCOMPARE(exhibits % filesPerImport, 0U);
        QSet<QString> hashes;
        for (const AuditEntry& entry : project->auditLog())
            hashes.insert(entry.hash);
        for (const QByteArray& line : confirmed)
            QVERIFY(exhibits >= line.split(' ').front().toULongLong() &&
                    hashes.contains(line.split(' ').back()));
        if (QFile::exists(folder + "/report"))
            QCOMPARE(bytesOf(folder + "/report").size(), exportOf(0).size());
        for (const QFileInfo& left : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
            QVERIFY2(left.fileName() == "case.ductus" || left.fileName() == "case.ductus-journal" ||
                         !bytesOf(left.filePath()).contains("cstdio"),
                     "Evidence was left outside the project");
    }

private slots:
    void killsLoseNothingThatWasConfirmed() {
        constexpr int kills = 200;
        constexpr int killsPerProject = 8;
        const ScratchEvidence evidence(programs({"1.cpp", "2.cpp", "3.cpp", "4.cpp"}));
        Random random(6);
        QList<QByteArray> confirmed;
        int insideTransaction = 0;
        for (int kill = 0; kill < kills && !QTest::currentTestFailed(); ++kill) {
            const QString folder = evidence.beside(QString::number(kill / killsPerProject));
            if (QDir().mkdir(folder))
                confirmed.clear();
            QProcess worker;
            worker.start(QCoreApplication::applicationFilePath(), {"--work", evidence.folder(), folder});
            // Waiting for some steps first spreads the kills over all of them on a machine of any speed.
            QByteArray output;
            for (const auto lines = 1 + static_cast<qsizetype>(random.below(4)); output.count('\n') < lines;
                 output += worker.readAll())
                QVERIFY2(worker.waitForReadyRead(), worker.readAllStandardError().constData());
            QThread::usleep(random.below(8000));
            worker.kill();
            QVERIFY(worker.waitForFinished());
            QCOMPARE(worker.readAllStandardError(), "");
            const QList<QByteArray> lines = (output + worker.readAll()).split('\n');
            confirmed += lines.sliced(1, lines.size() - 2);
            insideTransaction += QFile::exists(folder + "/case.ductus-journal") ? 1 : 0;
            checkAfterKill(folder, confirmed);
        }
        qInfo("%d kills fell inside a transaction", insideTransaction);
        QVERIFY(insideTransaction > 0);
    }

    void anExportThatFailsLeavesTheOldOne() {
        const ScratchEvidence scratch(Files{{"report.pdf", "old"}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeExport(scratch.path("report.pdf"), [](QIODevice& device) {
                                     device.write("half");
                                     throw Cancelled();
                                 }));
        QCOMPARE(bytesOf(scratch.path("report.pdf")), "old");
        COMPARE_PART(errorOf([&] { writeExport(scratch.path("no/folder.pdf"), "new"); }), "no/folder.pdf");
        QCOMPARE(writeExport(scratch.path("report.pdf"), "abc"),
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QCOMPARE(QDir(scratch.folder()).entryList(QDir::Files | QDir::Hidden), QStringList{"report.pdf"});
    }

    void aFullDiskLeavesTheOldFilesWhole() {
#ifdef Q_OS_UNIX
        const ScratchEvidence evidence({{ "known/a/1.cpp", program("1").repeated(9000) }});
        const QString file = evidence.beside("case.ductus");
        const QString report = evidence.beside("report.pdf");
        Progress progress;
        const auto project = Project::create(file);
        const auto unsaved = Project::open(evidence.folder(), progress);
        writeExport(report, "old");
        const QByteArray before = bytesOf(file);
        QStringList errors;
        {
            // To a program, a limit on the size of files is a disk that fills up.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&usual] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit full{200000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            errors << errorOf([&] { project->import(evidence.scan(), progress); })
                   << errorOf([&] { unsaved->saveAs(evidence.beside("new.ductus"), progress); })
                   << errorOf([&] { writeExport(report, QByteArray(300000, 'x')); }) << errorOf([&] {
                          writeExport(report, [](QIODevice& device) {
                              device.write(QByteArray(199999, 'x'));
                              device.write("the last bytes, which wait in a buffer");
                          });
                      });
        }
        COMPARE_PART(errors[0], "disk is full");
        COMPARE_PART(errors[1], "disk is full");
        COMPARE_PART(errors[2], "Could not write");
        COMPARE_PART(errors[3], "Could not write");
        QCOMPARE(bytesOf(file), before);
        QCOMPARE(bytesOf(report), "old");
        QCOMPARE(QDir(evidence.beside("")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"case.ductus", "report.pdf"}));
        QCOMPARE(project->import(evidence.scan(), progress).added.size(), 1U);
        QVERIFY(project->verify(progress).intact() && unsaved->verify(progress).intact());
#else
        QSKIP("Needs POSIX files");
#endif
    }

    void filesArePrivateWhateverTheUmask() {
#ifdef Q_OS_UNIX
        const ScratchEvidence scratch(Files{{"old.pdf", "readable by all"}});
        const auto restore = qScopeGuard([usual = umask(0)] { umask(usual); });
        Project::create(scratch.path("case.ductus"));
        writeExport(scratch.path("old.pdf"), "new");
        writeExport(scratch.path("new.pdf"), "new");
        for (const char* name : {"case.ductus", "old.pdf", "new.pdf"})
            QCOMPARE(QFile::permissions(scratch.path(name)).toInt() & 0x77, 0);
#else
        QSKIP("Needs POSIX files");
#endif
    }

    void aProjectOnReadOnlyMediaOpensAndVerifies() {
#ifdef Q_OS_UNIX
        const ScratchEvidence scratch;
        const QString file = scratch.path("case.ductus");
        Project::create(file, {.title = "kept"});
        QCOMPARE(chmod(qPrintable(file), 0444) + chmod(qPrintable(scratch.beside("")), 0755), 0);
        // Root may write anything, so it acts as nobody.
        const bool root = geteuid() == 0;
        QVERIFY(!root || setreuid(65534, 0) + seteuid(65534) == 0);
        const auto restore = qScopeGuard([root] { QVERIFY(!root || seteuid(0) + setreuid(0, 0) == 0); });
        Progress progress;
        const auto project = Project::open(file, progress);
        QVERIFY(project->isReadOnly() && project->verify(progress).intact());
        project->storeDescriptors({{ "key", {1} }});
        COMPARE_PART(errorOf([&] { project->setDetails({}); }), "read-only");
        QCOMPARE(project->details().title, "kept");
#else
        QSKIP("Needs POSIX files");
#endif
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--work")
        workUntilKilled(arguments.value(2), arguments.value(3));
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "durability_test.moc"
