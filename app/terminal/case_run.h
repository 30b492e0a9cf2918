#pragma once

#include "analysis.h"
#include "analysis_options.h"

#include <functional>

namespace ductus {

/// Evidence as a command was given it.
struct OpenedCase {
    /// Null for loose files and folders.
    std::shared_ptr<Project> project;
    EvidencePtr evidence;
};

/// A project, or a folder or archive whose layout says who wrote what.
OpenedCase openCase(const QString& path, Progress& progress);
/// A project or a case folder as it is labelled; any other folder or archive as questioned files.
OpenedCase openFolder(const QString& path, Progress& progress);
/// Throws Error for a file that cannot be analysed.
OpenedCase openFiles(const QStringList& paths, Progress& progress);

/// Whether the path is a directory or an archive, which a comparison takes as one set of files.
bool isSubmissionSource(const QString& path);

/// Throws Error if `output` cannot be written, or is evidence. An empty path is standard output.
void checkOutput(const QString& output, const Evidence& evidence);

void warnOfSetAside(const Evidence& evidence);

/// An analysis for one command. It warns of each file that is left out, and keeps a saved project's audit
/// log and descriptors up to date.
class CaseRun {
public:
    /// `output` is the file to be written, or empty for standard output. It is checked before any work.
    CaseRun(OpenedCase opened, const AnalysisChoices& choices, QString output, Progress& progress);

    [[nodiscard]] const Evidence& evidence() const { return *opened_.evidence; }
    [[nodiscard]] const std::shared_ptr<Project>& project() const { return opened_.project; }
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    [[nodiscard]] bool isCalibrated() const { return models_->isCalibrated(); }
    /// Starts as the outline of the case.
    CaseFindings& findings() { return findings_; }
    void add(Part part) { analysis_->add(part, findings_, progress_); }
    void addEverything();

    /// Logs the run; the findings replace the stored ones only if they are complete.
    void record();
    /// Records the run, writes the output and logs the export.
    void finish(const std::function<void(const std::function<void(QByteArrayView)>& write)>& produce);
    void finish(const QByteArray& output);

private:
    [[nodiscard]] bool keepsRecords() const;

    OpenedCase opened_;
    std::shared_ptr<const Models> models_;
    QString output_;
    Progress& progress_;
    std::shared_ptr<const Analysis> analysis_;
    CaseFindings findings_;
    bool complete_ = false;
};

} // namespace ductus
