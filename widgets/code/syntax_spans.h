#pragma once

#include "language.h"
#include "progress.h"

#include <QColor>

#include <functional>
#include <vector>

namespace ductus {

struct SyntaxSpan {
    int start = 0;
    int length = 0;
    QRgb colour = 0;
};

using SyntaxLines = std::vector<std::vector<SyntaxSpan>>;

/// The work of colouring a text, to be run on a worker: loading a grammar alone would stall the window.
std::function<SyntaxLines(Progress&)> syntaxWork(QString text, QString fileName, Language language,
                                                 bool dark);

} // namespace ductus
