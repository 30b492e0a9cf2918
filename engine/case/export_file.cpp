#include "export_file.h"

#include "case_text.h"
#include "project.h"
#include "safe_text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

#include <nettle/sha2.h>

namespace ductus {
namespace {

/// Passes bytes on to a file, and remembers their hash and the first fault, which writers often ignore.
class HashingDevice : public QIODevice {
public:
    explicit HashingDevice(QFileDevice& file) : file_(file) { QIODevice::open(WriteOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] const std::optional<QString>& fault() const { return fault_; }
    [[nodiscard]] QString hex() const { return QString::fromLatin1(hash_.result().toHex()); }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        if (!fault_ && file_.write(data, size) != size)
            fault_ = file_.errorString();
        if (fault_)
            return -1;
        hash_.addData(QByteArrayView(data, size));
        return size;
    }

private:
    QFileDevice& file_;
    QCryptographicHash hash_{QCryptographicHash::Sha256};
    std::optional<QString> fault_;
};

[[noreturn]] void refuseExport(const QString& path, const QString& cause) {
    refuse(CaseText::tr("Could not write %1: %2").arg(visibleText(path), cause));
}

QString writeThrough(QFileDevice& file, const std::function<void(QIODevice&)>& write) {
    HashingDevice device(file);
    write(device);
    if (const std::optional<QString>& fault = device.fault())
        refuseExport(file.fileName(), *fault);
    // QSaveFile::commit() would miss a failure of this last write.
    if (!file.flush())
        refuseExport(file.fileName(), file.errorString());
    return device.hex();
}

} // namespace

QString writeExport(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QFileInfo target(path);
    if (target.isFile() && Project::isProjectFile(path))
        refuseExport(path, CaseText::tr("It is a Ductus project, which is never replaced."));
    if (target.exists() && !target.isFile() && !target.isDir()) {
        QFile stream(path);
        if (!stream.open(QIODevice::WriteOnly))
            refuseExport(path, stream.errorString());
        return writeThrough(stream, write);
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        refuseExport(path, file.errorString());
    // Media without permissions, such as a FAT stick, refuse this and can still be written.
    if (!file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        file.unsetError();
    QString hash = writeThrough(file, write);
    if (!file.commit())
        refuseExport(path, file.errorString());
    return hash;
}

QString writeExport(const QString& path, const QByteArray& bytes) {
    return writeExport(path, [&bytes](QIODevice& device) { device.write(bytes); });
}

QString sha256(QByteArrayView bytes) {
    // Nettle uses the processor's SHA instructions. Qt does not, and every finding hashes the models.
    sha256_ctx context;
    sha256_init(&context);
    sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    QByteArray digest(SHA256_DIGEST_SIZE, Qt::Uninitialized);
    sha256_digest(&context, digest.size(), reinterpret_cast<std::uint8_t*>(digest.data()));
    return QString::fromLatin1(digest.toHex());
}

} // namespace ductus
