#pragma once

#include <QCryptographicHash>
#include <QString>

namespace ductus {

/// SHA-256 over a list of fields. Each goes in as "LENGTH:BYTES", so that no two lists read the same.
class Digest {
public:
    void add(QByteArrayView field) {
        hash_.addData(QByteArray::number(field.size()).append(':'));
        hash_.addData(field);
    }
    [[nodiscard]] QString hex() const { return QString::fromLatin1(hash_.result().toHex()); }

private:
    QCryptographicHash hash_{QCryptographicHash::Sha256};
};

} // namespace ductus
