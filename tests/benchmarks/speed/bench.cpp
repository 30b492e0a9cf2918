#include "bench.h"

#include "error.h"

#include <QDir>

#include <algorithm>
#include <iostream>

namespace ductus {

namespace {

const Timing& medianRun(std::vector<Timing>& runs) {
    std::ranges::sort(runs, {}, &Timing::seconds);
    return runs[runs.size() / 2];
}

QString figure(double value, int decimals) {
    return value > 0 ? QString::number(value, 'f', decimals) : QString();
}

} // namespace

Bench::Bench(BenchOptions options, std::vector<BenchmarkFile> files)
    : options_(std::move(options)), files_(std::move(files)) {
    if (!scratch_.isValid())
        throw Error("Can't make a temporary folder: " + scratch_.errorString().toStdString());
}

QString Bench::stage(const QString& name, const std::function<QString(std::size_t)>& folderOf) const {
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const QDir folder(scratch(name + '/' + folderOf(file)));
        // Numbered, as contest files share names and a peer may key its output by name.
        const QString copy =
            folder.filePath(QString::number(file) + '.' + QFileInfo(files_[file].path).suffix());
        if (!folder.mkpath(".") || !QFile::copy(files_[file].path, copy))
            throw Error("Can't copy a file to " + copy.toStdString());
    }
    return scratch(name);
}

QString Bench::stageSet() const {
    return stage("set", [this](std::size_t file) { return QString("author-%1").arg(files_[file].author); });
}

QString Bench::stageCase() const {
    return stage("case", [this](std::size_t file) {
        const bool questioned =
            options_.questionedPrefix.isEmpty()
                ? file == 0 || files_[file - 1].author != files_[file].author
                : QFileInfo(files_[file].path).fileName().startsWith(options_.questionedPrefix);
        return questioned ? QString("questioned") : QString("known/author-%1").arg(files_[file].author);
    });
}

void Bench::printHeader() {
    std::cout
        << "| job | files | s | processor s | peak MB | peer s | times faster | result | peer's result |\n"
        << "|---|---|---|---|---|---|---|---|---|\n";
}

void Bench::race(const QString& job, const Run& ours, const Run& peer) const {
    std::vector<Timing> ourRuns;
    std::vector<Timing> peerRuns;
    for (std::size_t repeat = 0; repeat < options_.repeats; ++repeat) {
        ourRuns.push_back(ours());
        if (!options_.peer.empty())
            peerRuns.push_back(peer());
    }
    print(job, medianRun(ourRuns), peerRuns.empty() ? nullptr : &medianRun(peerRuns));
}

void Bench::print(const QString& job, const Timing& ours, const Timing* peer) const {
    const Timing theirs = peer != nullptr ? *peer : Timing();
    const QStringList cells{job,
                            QString::number(files_.size()),
                            figure(ours.seconds, 3),
                            figure(ours.processorSeconds, 2),
                            figure(ours.peakMegabytes, 0),
                            figure(theirs.seconds, 2),
                            figure(theirs.seconds / ours.seconds, 1),
                            ours.output,
                            theirs.output};
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

} // namespace ductus
