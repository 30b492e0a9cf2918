#include "benchmark_jobs.h"
#include "descriptor_extractor.h"
#include "error.h"
#include "lstm_model.h"
#include "models.h"
#include "parallel.h"
#include "tensor_file.h"
#include "topic_model.h"
#include "tsne.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {

namespace {

void raceEngine(const Bench& bench, const QString& job, const QString& peerInput,
                const std::function<QString()>& work) {
    const auto peer = [&] {
        Timing timing = timeCommand(bench.options().peer + QStringList{peerInput});
        QJsonObject report = QJsonDocument::fromJson(timing.output.section('\n', -1).toUtf8()).object();
        if (!report.contains("seconds"))
            throw Error("The peer's last line is not a JSON object with \"seconds\".");
        timing.seconds = report.take("seconds").toDouble();
        timing.output = QJsonDocument(report).toJson(QJsonDocument::Compact);
        return timing;
    };
    bench.race(job, [&] { return timeCall(work); }, peer);
}

LstmModel loadLstm(const Bench& bench) {
    if (bench.options().model.isEmpty())
        throw Error("This job needs --model, an LSTM's model file.");
    return LstmModel(TensorFile::read(bench.options().model.toStdString()));
}

Matrix describeFiles(const LstmModel& model, const std::vector<BenchmarkFile>& files) {
    std::vector<std::string> texts(files.size());
    parallelFor(files.size(), [&](std::size_t file) { texts[file] = files[file].style().text; });
    Progress progress;
    return model.describe(std::vector<std::string_view>(texts.begin(), texts.end()), progress);
}

/// NumPy's format, version 1: a header padded to 128 bytes, then the values.
void writeNpy(const Matrix& matrix, const QString& path) {
    const QString shape = "{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2)}";
    QByteArray bytes("\x93NUMPY\x01\x00\x76\x00", 10);
    bytes += shape.arg(matrix.rows()).arg(matrix.columns()).toLatin1().leftJustified(117) + '\n';
    bytes += QByteArrayView(std::as_bytes(matrix.values()));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw Error("Can't write " + path.toStdString());
}

} // namespace

void benchLstm(const Bench& bench) {
    const LstmModel model = loadLstm(bench);
    raceEngine(bench, "lstm", bench.stageSet(),
               [&] { return QString("%1 descriptors").arg(describeFiles(model, bench.files()).rows()); });
}

void benchDescriptors(const Bench& bench) {
    const Models models;
    models.preload();
    raceEngine(bench, "descriptors", bench.stageSet(), [&] {
        std::vector<NormalizedSource> texts(bench.files().size());
        parallelFor(texts.size(), [&](std::size_t file) { texts[file] = bench.files()[file].style(); });
        Progress progress;
        std::vector<const NormalizedSource*> sources;
        for (const NormalizedSource& text : texts)
            sources.push_back(&text);
        const Matrix descriptors = DescriptorExtractor(models.getStore(), {})
                                       .extractDescriptors(EngineKind::Fused, sources, true, progress);
        return QString("%1 descriptors").arg(descriptors.rows());
    });
}

void benchLda(const Bench& bench) {
    raceEngine(bench, "lda", bench.stageSet(), [&] {
        // The files as they are, and the report's settings, so that the peer samples the same words.
        std::vector<std::string> texts;
        std::vector<std::size_t> authors;
        for (const BenchmarkFile& file : bench.files()) {
            texts.push_back(file.bytes());
            authors.push_back(file.author);
        }
        Progress progress;
        const TopicFit fit = TopicModel::fit(std::vector<std::string_view>(texts.begin(), texts.end()),
                                             authors, {LdaWords::Punctuation, 12, 0.5, 0.1, 2000}, progress);
        return QString("%1 of %2 words, log-likelihood %3 a word")
            .arg(fit.sampledWords)
            .arg(fit.words)
            .arg(fit.logLikelihoodPerWord);
    });
}

void benchTsne(const Bench& bench) {
    const Matrix descriptors = describeFiles(loadLstm(bench), bench.files());
    writeNpy(descriptors, bench.scratch("descriptors.npy"));
    raceEngine(bench, "tsne", bench.scratch("descriptors.npy"), [&] {
        Progress progress;
        return QString("KL %1").arg(tsne(descriptors, progress).klDivergence, 0, 'f', 3);
    });
}

} // namespace ductus
