#pragma once

#include <QString>

class QWidget;

namespace ductus {

/// Opens a page of docs/, such as "guide.md", in a window of its own.
void showHelp(QWidget* parent, const QString& page);

} // namespace ductus
