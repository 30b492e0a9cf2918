#pragma once

#include "exhibit.h"
#include "intake_limits.h"

#include <QByteArray>

namespace ductus {

/// Whether the bytes are too full of control characters to be text. UTF-16 with its mark is text.
bool looksBinary(std::string_view bytes);

/// Whether the reason leaves an exhibit its text, so that the analyst may include it after all.
bool keepsText(SetAside reason);

/// Gives the exhibit its text, encoding, line ends and language, or sets it aside for what the bytes hold.
/// An empty `encoding` is detected.
void readText(Exhibit& exhibit, const QByteArray& bytes, const QString& encoding,
              const IntakeLimits& limits = {});

} // namespace ductus
