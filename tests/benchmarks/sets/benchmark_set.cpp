#include "benchmark_set.h"

#include "decoding.h"
#include "error.h"

#include <QDir>

#include <iostream>

namespace ductus {

std::string BenchmarkFile::bytes() const {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(QStringLiteral("Can't read %1: %2").arg(path, file.errorString()).toStdString());
    return file.readAll().toStdString();
}

NormalizedSource BenchmarkFile::style() const {
    const std::string text = decode(bytes()).text;
    return normalizeSource(text, detectLanguage(path.toStdString(), text));
}

std::vector<BenchmarkFile> listBenchmarkSet(const QString& folder) {
    std::vector<BenchmarkFile> files;
    std::size_t author = 0;
    for (const QFileInfo& home : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QFileInfoList entries = QDir(home.filePath()).entryInfoList(QDir::Files, QDir::Name);
        for (const QFileInfo& entry : entries)
            files.push_back({entry.absoluteFilePath(), author});
        author += entries.empty() ? 0 : 1;
    }
    if (files.empty())
        throw Error("Expected a folder of AUTHOR/FILE at " + folder.toStdString());
    return files;
}

std::size_t positiveCount(const QString& text) {
    const std::size_t count = text.toUInt();
    if (count == 0)
        throw Error("Expected a whole number above zero, not " + text.toStdString());
    return count;
}

int exitStatusOf(const std::function<void()>& work) {
    try {
        work();
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}

} // namespace ductus
