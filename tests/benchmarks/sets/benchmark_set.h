#pragma once

#include "normalized_source.h"

#include <QElapsedTimer>
#include <QString>

#include <cstddef>
#include <functional>
#include <vector>

namespace ductus {

struct BenchmarkFile {
    QString path;
    std::size_t author = 0;

    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] NormalizedSource style() const;
};

/// The files of SET/AUTHOR/FILE in order of name.
std::vector<BenchmarkFile> listBenchmarkSet(const QString& folder);

/// Throws Error unless the text is a whole number above zero.
std::size_t positiveCount(const QString& text);

inline double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// Runs a program's work, and prints what it throws.
int exitStatusOf(const std::function<void()>& work);

} // namespace ductus
