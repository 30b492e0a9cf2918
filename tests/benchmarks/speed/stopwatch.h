#pragma once

#include <QStringList>

#include <functional>

namespace ductus {

struct Timing {
    double seconds = 0;
    double processorSeconds = 0; ///< over all threads
    double peakMegabytes = 0;    ///< zero where the work had no process of its own
    QString output;
};

/// Runs a program to its end, and keeps its standard output. Throws Error, with its standard error, if it
/// fails.
Timing timeCommand(const QStringList& command);

/// Times work in this process. What it returns is the output.
Timing timeCall(const std::function<QString()>& work);

} // namespace ductus
