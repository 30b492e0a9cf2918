#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace ductus {

/// Writes a file that only its owner can read, and puts it in place in one step: after a crash, a full
/// disk or an exception from `write`, the old file is whole. It refuses to replace a project.
/// Returns the SHA-256 of what was written, and throws Error with the cause.
QString writeExport(const QString& path, const std::function<void(QIODevice&)>& write);
QString writeExport(const QString& path, const QByteArray& bytes);

/// In hexadecimal.
QString sha256(QByteArrayView bytes);

} // namespace ductus
