#include "benchmark_jobs.h"
#include "error.h"

#include <QDir>

namespace ductus {

namespace {

Timing timeQuietly(const QStringList& command) {
    Timing timing = timeCommand(command);
    timing.output.clear();
    return timing;
}

void raceVerb(const Bench& bench, const QStringList& arguments) {
    const BenchOptions& options = bench.options();
    bench.race(
        arguments.front(), [&] { return timeQuietly(options.tool + arguments + options.toolOptions); },
        [&] { return timeQuietly(options.peer + arguments); });
}

/// Ten files that the project has not seen: some of its own, each with a line added.
QString stageAdditions(const Bench& bench) {
    const QDir folder(bench.scratch("more/questioned"));
    for (std::size_t index = 0; index < 10; ++index) {
        const BenchmarkFile& source = bench.files()[index * bench.files().size() / 10];
        const QString name = QString("added%1").arg(index);
        const QByteArray bytes =
            QByteArray::fromStdString(source.bytes()) + '\n' + name.toLatin1() + " = 1;\n";
        QFile file(folder.filePath(name + '.' + QFileInfo(source.path).suffix()));
        if (!folder.mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw Error("Can't write " + file.fileName().toStdString());
    }
    return bench.scratch("more");
}

} // namespace

void benchCompare(const Bench& bench) {
    raceVerb(bench, {"compare", bench.files().front().path, bench.files().back().path});
}

void benchMatrix(const Bench& bench) {
    raceVerb(bench, {"matrix", bench.stageSet(), "--out", bench.scratch("out.csv")});
}

void benchEvaluate(const Bench& bench) {
    raceVerb(bench, {"evaluate", bench.stageSet()});
}

void benchAttribute(const Bench& bench) {
    raceVerb(bench, {"attribute", bench.stageCase(), "--out", bench.scratch("out.csv")});
}

void benchReport(const Bench& bench) {
    raceVerb(bench, {"report", bench.stageCase(), "--out", bench.scratch("out.pdf")});
}

void benchProject(const Bench& bench) {
    const BenchOptions& options = bench.options();
    const QString project = bench.scratch("case.ductus");
    const auto step = [&](const QString& name, const QStringList& arguments) {
        Timing timing = timeCommand(options.tool + arguments);
        timing.output = QString("project of %1 MB").arg(QFileInfo(project).size() >> 20);
        bench.print(name, timing);
    };
    const QStringList attribute =
        QStringList{"attribute", project, "--out", bench.scratch("out.csv")} + options.toolOptions;
    step("import", {"import", bench.stageCase(), "--into", project});
    step("attribute", attribute);
    step("attribute again", attribute);
    step("import ten more", {"import", stageAdditions(bench), "--into", project});
    step("attribute with ten more", attribute);
    step("report", QStringList{"report", project, "--out", bench.scratch("out.pdf")} + options.toolOptions);
    step("verify", {"verify", project});
}

void benchWindow(const Bench& bench) {
    const QString program = QFileInfo(bench.options().tool.front()).dir().filePath("ductus-window-benchmark");
    Timing whole = timeCommand({program, bench.stageCase()});
    for (const QString& line : std::exchange(whole.output, {}).split('\n'))
        bench.print(line.section('\t', 0, 0),
                    {.seconds = line.section('\t', 1, 1).toDouble(), .output = line.section('\t', 2)});
    bench.print("all of these", whole);
}

} // namespace ductus
