#pragma once

#include <QString>

namespace ductus {

/// One way of a habit in the user's language: "no space after a comma" for "comma-space" and "tight".
QString habitWords(const QString& habit, const QString& way);

} // namespace ductus
