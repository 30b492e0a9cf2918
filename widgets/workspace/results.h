#pragma once

#include "analysis.h"

#include <QObject>

#include <mutex>

namespace ductus {

class Job;
class JobRunner;

using FindingsPtr = std::shared_ptr<const CaseFindings>;

/// An Analysis that the first worker to need it builds, so that a reopened case shows its findings at once.
class AnalysisSource {
public:
    AnalysisSource(std::shared_ptr<const Models> models, std::shared_ptr<Project> project,
                   AnalysisSettings settings)
        : models_(std::move(models)), project_(std::move(project)), settings_(std::move(settings)) {}

    std::shared_ptr<const Analysis> get(Progress& progress);
    [[nodiscard]] const std::shared_ptr<Project>& project() const { return project_; }

private:
    std::shared_ptr<const Models> models_;
    std::shared_ptr<Project> project_;
    AnalysisSettings settings_;
    std::timed_mutex turn_;
    std::shared_ptr<const Analysis> analysis_;
};

using AnalysisSourcePtr = std::shared_ptr<AnalysisSource>;

/// Findings as a project held them when it was opened.
struct EarlierFindings {
    FindingsPtr findings;
    bool bySameModels = true;
};

/// It reads the disk, so it is for a worker.
EarlierFindings readEarlierFindings(const Project& project, const Models& models);

/// The findings of the open case. The summary comes first; the heavier parts follow one by one.
class Results : public QObject {
    Q_OBJECT

public:
    enum class Staleness : std::uint8_t { Fresh, Evidence, Method };

    explicit Results(JobRunner& runner);

    void attach(std::shared_ptr<Project> project, const EarlierFindings& earlier = {});
    void evidenceChanged();
    void analyse();
    /// Does whatever is left to make the findings fresh and complete.
    void finish();
    /// Computes the part next, if it is missing.
    void hurry(Part part);

    /// Null until there are some.
    [[nodiscard]] const FindingsPtr& findings() const { return findings_; }
    [[nodiscard]] bool has(Part part) const;
    [[nodiscard]] bool complete() const { return findings_ && missing_.empty(); }
    [[nodiscard]] bool running() const;
    [[nodiscard]] Staleness staleness() const;
    /// For questions about the evidence as it is now. Null without a case.
    [[nodiscard]] const AnalysisSourcePtr& analysis() const { return analysis_; }

    [[nodiscard]] const AnalysisSettings& settings() const { return settings_; }
    [[nodiscard]] const std::shared_ptr<const Models>& models() const { return models_; }
    /// Empty for the shipped models.
    [[nodiscard]] const QString& modelFolder() const { return modelFolder_; }
    void setMethod(const AnalysisSettings& settings, const QString& modelFolder);

signals:
    /// Other findings, or none, have taken the place of the old ones.
    void replaced();
    void partAdded(ductus::Part part);
    void methodChanged();
    /// What running() or staleness() says may have changed.
    void stateChanged();
    /// The project's audit log has grown.
    void stored();
    void failed(const QString& message);

private:
    void renewAnalysis();
    void addNextPart();
    void store();

    JobRunner& runner_;
    Job* job_;
    std::shared_ptr<Project> project_;
    std::shared_ptr<const Models> models_;
    QString modelFolder_;
    AnalysisSettings settings_;
    AnalysisSourcePtr analysis_;
    FindingsPtr findings_;
    std::vector<Part> missing_;
    bool bySameModels_ = true;
};

} // namespace ductus
