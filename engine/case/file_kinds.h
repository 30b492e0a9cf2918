#pragma once

#include <QString>

#include <cstdint>

namespace ductus {

/// What a file's name says about it, in any letter case.
enum class FileKind : std::uint8_t { Code, Notebook, Archive, Data, Binary, Tool };

FileKind fileKind(QStringView name);

/// Never anybody's own code, such as .git or node_modules. It is listed and not entered.
bool isToolFolder(QStringView name);
/// Usually build output, such as "target" or "bin", but it can be a package or a person's name too.
bool isBuildFolder(QStringView name);

/// "author-a" for "author-a.tar.gz"; any other name as it is.
QString withoutArchiveExtension(const QString& name);

} // namespace ductus
