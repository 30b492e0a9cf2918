#include "model_hashes.h"

#include "error.h"
#include "export_file.h"
#include "parallel.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>

#include <map>
#include <mutex>

namespace ductus {
namespace {

ModelHash hashModel(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(QCoreApplication::translate("Analysis", "The model %1 cannot be read: %2")
                        .arg(file.fileName(), file.errorString())
                        .toStdString());
    static std::mutex guard;
    static std::map<std::pair<QString, QDateTime>, ModelHash> known;
    const std::pair version(file.fileName(), file.fileTime(QFile::FileMetadataChangeTime));
    std::unique_lock lock(guard);
    if (const auto found = known.find(version); found != known.end())
        return found->second;
    lock.unlock();
    const ModelHash hash{QString::fromStdU16String(path.filename().u16string()), sha256(file.readAll())};
    lock.lock();
    return known[version] = hash;
}

} // namespace

std::vector<ModelHash> hashModels(const Models& models) {
    const auto paths = models.files();
    std::vector<ModelHash> hashes(paths.size());
    parallelFor(paths.size(), [&](std::size_t index) { hashes[index] = hashModel(paths[index]); });
    return hashes;
}

} // namespace ductus
