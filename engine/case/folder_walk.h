#pragma once

#include "intake.h"

namespace ductus {

/// Adds a file, archive or folder. Paths start with `name`; without one they are relative to the source.
void addSource(Intake& intake, const QString& source, const QString& name);

/// Adds exactly one item for the path.
void addLooseFile(Intake& intake, const QString& path, const QString& name);

/// For each source, the shortest end of its path that tells it from the others.
QStringList sourceNames(const QStringList& sources);

/// Absolute and clean, as an exhibit's origin records it.
QString absoluteSource(const QString& source);

} // namespace ductus
