#include "benchmark_jobs.h"
#include "error.h"

#include <QCommandLineParser>
#include <QMap>
#include <QProcess>

using namespace ductus;

namespace {

const QMap<QString, void (*)(const Bench&)> benchmarkJobs{{"lstm", benchLstm},
                                                          {"lda", benchLda},
                                                          {"tsne", benchTsne},
                                                          {"compare", benchCompare},
                                                          {"matrix", benchMatrix},
                                                          {"evaluate", benchEvaluate},
                                                          {"attribute", benchAttribute},
                                                          {"report", benchReport},
                                                          {"project", benchProject},
                                                          {"window", benchWindow},
                                                          {"descriptors", benchDescriptors}};

std::vector<BenchmarkFile> listAllSets(const QStringList& sets) {
    std::vector<BenchmarkFile> files;
    for (const QString& set : sets) {
        const std::size_t firstAuthor = files.empty() ? 0 : files.back().author + 1;
        for (const BenchmarkFile& file : listBenchmarkSet(set))
            files.push_back({file.path, firstAuthor + file.author});
    }
    return files;
}

void runBenchmark(const QCommandLineParser& parser) {
    const BenchOptions options{.tool = {parser.value("tool")},
                               .toolOptions = QProcess::splitCommand(parser.value("options")),
                               .peer = QProcess::splitCommand(parser.value("peer")),
                               .model = parser.value("model"),
                               .questionedPrefix = parser.value("questioned"),
                               .repeats = positiveCount(parser.value("repeats"))};
    const QStringList arguments = parser.positionalArguments();
    const std::vector<BenchmarkFile> files = listAllSets(arguments.mid(1));
    Bench::printHeader();
    for (const QString& size : parser.value("files").split(',')) {
        const std::size_t count = size == "all" ? files.size() : positiveCount(size);
        if (count > files.size())
            throw Error("The sets hold only " + std::to_string(files.size()) + " files.");
        benchmarkJobs[arguments.front()](Bench(options, {files.data(), files.data() + count}));
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Times a job of Ductus, and a peer beside it. Prints a Markdown table.");
    parser.addHelpOption();
    parser.addPositionalArgument("JOB", benchmarkJobs.keys().join(", "));
    parser.addPositionalArgument("SET...", "Folders of AUTHOR/FILE.");
    parser.addOptions(
        {{"files", "Input sizes, taken from the start of the sets, such as 100,all.", "N,...", "all"},
         {"peer", "A command to time on the same input.", "COMMAND"},
         {"repeats", "Runs of each; the median is printed.", "N", "3"},
         {"questioned", "Question the files named so, in place of each author's first.", "PREFIX"},
         {"model", "The LSTM for the jobs lstm and tsne.", "FILE"},
         {"tool", "The command line program.", "PATH",
          QCoreApplication::applicationDirPath() + "/ductus-cli"},
         {"options", "Options for it, such as --options=\"--engine lstm\".", "TEXT"}});
    parser.process(application);
    if (parser.positionalArguments().size() < 2 ||
        !benchmarkJobs.contains(parser.positionalArguments().front()))
        parser.showHelp(2);
    return exitStatusOf([&] { runBenchmark(parser); });
}
