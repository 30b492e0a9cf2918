#pragma once

#include "benchmark_set.h"
#include "stopwatch.h"

#include <QTemporaryDir>

namespace ductus {

struct BenchOptions {
    QStringList tool;        ///< the command that starts ductus-cli
    QStringList toolOptions; ///< put after each verb's own arguments
    QStringList peer;        ///< empty for no peer
    QString model;
    QString questionedPrefix;
    std::size_t repeats = 1;
};

/// One input, and the means to time jobs on it.
class Bench {
public:
    using Run = std::function<Timing()>;

    Bench(BenchOptions options, std::vector<BenchmarkFile> files);

    [[nodiscard]] const BenchOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<BenchmarkFile>& files() const { return files_; }
    /// A path in a folder that is removed afterwards.
    [[nodiscard]] QString scratch(const QString& name) const { return scratch_.filePath(name); }

    /// Copies the files to AUTHOR/FILE in a new scratch folder.
    [[nodiscard]] QString stageSet() const;
    /// Copies them to a new case folder. The questioned ones are those with the prefix, or each author's
    /// first.
    [[nodiscard]] QString stageCase() const;

    static void printHeader();
    /// Runs the two by turns, so that both meet the same load, and prints the run of median time of each.
    void race(const QString& job, const Run& ours, const Run& peer) const;
    void print(const QString& job, const Timing& ours, const Timing* peer = nullptr) const;

private:
    [[nodiscard]] QString stage(const QString& name,
                                const std::function<QString(std::size_t file)>& folderOf) const;

    BenchOptions options_;
    std::vector<BenchmarkFile> files_;
    QTemporaryDir scratch_;
};

} // namespace ductus
