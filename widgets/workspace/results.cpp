#include "results.h"

#include "findings_export.h"
#include "job_runner.h"
#include "model_hashes.h"
#include "project.h"

#include <algorithm>

namespace ductus {
namespace {

std::vector<Part> laterParts() {
    return {Part::Map, Part::Matrices, Part::OtherEngines, Part::Validation};
}

bool holdsPart(const CaseFindings& findings, Part part) {
    if (part == Part::Map)
        return findings.map.has_value();
    if (part == Part::Matrices)
        return findings.fileMatrix.has_value();
    if (part == Part::Validation)
        return findings.validation.has_value();
    return std::ranges::none_of(findings.attributions, [](const Attribution& attribution) {
        return attribution.rankings.size() == 1;
    });
}

} // namespace

std::shared_ptr<const Analysis> AnalysisSource::get(Progress& progress) {
    std::unique_lock lock(turn_, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50)))
        progress.throwIfCancelled();
    if (!analysis_)
        analysis_ = std::make_shared<const Analysis>(models_, *project_, settings_, progress);
    return analysis_;
}

EarlierFindings readEarlierFindings(const Project& project, const Models& models) {
    std::optional<CaseFindings> findings = storedFindings(project);
    if (!findings)
        return {};
    const Provenance& made = findings->provenance;
    const bool same =
        !isFromOtherVersion(*findings) &&
        std::ranges::equal(hashModels(models), made.models, {}, &ModelHash::sha256, &ModelHash::sha256);
    return {std::make_shared<const CaseFindings>(std::move(*findings)), same};
}

Results::Results(JobRunner& runner)
    : runner_(runner), job_(new Job(runner, this)), models_(std::make_shared<const Models>()) {
    connect(job_, &Job::cancelled, this, &Results::stateChanged);
    connect(job_, &Job::failed, this, &Results::stateChanged);
    connect(job_, &Job::failed, this, &Results::failed);
}

void Results::attach(std::shared_ptr<Project> project, const EarlierFindings& earlier) {
    project_ = std::move(project);
    findings_ = earlier.findings;
    bySameModels_ = earlier.bySameModels;
    missing_ = laterParts();
    // A passage is overruled for one case.
    settings_.unmaskedPassages.clear();
    if (findings_) {
        settings_ = findings_->provenance.settings;
        std::erase_if(missing_, [this](Part part) { return holdsPart(*findings_, part); });
    }
    renewAnalysis();
    emit replaced();
}

void Results::evidenceChanged() {
    renewAnalysis();
}

void Results::setMethod(const AnalysisSettings& settings, const QString& modelFolder) {
    if (modelFolder != modelFolder_) {
        models_ = std::make_shared<const Models>(std::filesystem::path(modelFolder.toStdU16String()));
        modelFolder_ = modelFolder;
        bySameModels_ = false;
    } else if (toJson(settings) == toJson(settings_)) {
        return;
    }
    settings_ = settings;
    renewAnalysis();
    emit methodChanged();
}

void Results::renewAnalysis() {
    job_->abandon();
    analysis_ = project_ ? std::make_shared<AnalysisSource>(models_, project_, settings_) : nullptr;
    emit stateChanged();
}

bool Results::has(Part part) const {
    return findings_ && std::ranges::count(missing_, part) == 0;
}

bool Results::running() const {
    return job_->running();
}

Results::Staleness Results::staleness() const {
    if (!findings_)
        return Staleness::Fresh;
    if (isStale(*findings_, *project_))
        return Staleness::Evidence;
    return bySameModels_ && toJson(settings_) == toJson(findings_->provenance.settings) ? Staleness::Fresh
                                                                                        : Staleness::Method;
}

void Results::analyse() {
    if (!analysis_ || std::ranges::none_of(project_->evidence()->exhibits(), &Exhibit::analysed))
        return;
    job_->start([source = analysis_](Progress& progress) { return source->get(progress)->summary(progress); },
                [this](CaseFindings findings) {
                    findings_ = std::make_shared<const CaseFindings>(std::move(findings));
                    bySameModels_ = true;
                    missing_ = laterParts();
                    store();
                    addNextPart();
                    emit replaced();
                });
    emit stateChanged();
}

void Results::finish() {
    if (running())
        return;
    if (!findings_ || staleness() != Staleness::Fresh)
        analyse();
    else if (!missing_.empty())
        addNextPart();
}

void Results::hurry(Part part) {
    const auto found = std::ranges::find(missing_, part);
    // A part made now would not belong with stale findings.
    if (!findings_ || found == missing_.end() || staleness() != Staleness::Fresh)
        return;
    std::rotate(missing_.begin(), found, found + 1);
    if (!running())
        addNextPart();
}

void Results::addNextPart() {
    const Part part = missing_.front();
    job_->start(
        [source = analysis_, earlier = findings_, part](Progress& progress) {
            auto findings = std::make_shared<CaseFindings>(*earlier);
            source->get(progress)->add(part, *findings, progress);
            return findings;
        },
        [this, part](FindingsPtr findings) {
            findings_ = std::move(findings);
            std::erase(missing_, part);
            if (missing_.empty())
                store();
            else
                addNextPart();
            emit partAdded(part);
            emit stateChanged();
        });
    emit stateChanged();
}

void Results::store() {
    if (project_->isReadOnly())
        return;
    runner_.submit(
        Lane::Project,
        [source = analysis_, findings = findings_](Progress&) -> JobRunner::Delivery {
            Progress unstoppable;
            source->get(unstoppable)->storeDescriptors(*source->project());
            storeFindings(*source->project(), *findings);
            return {};
        },
        [this](const JobRunner::Outcome& outcome) {
            if (!outcome.error.isEmpty())
                emit failed(outcome.error);
            emit stored();
        });
}

} // namespace ductus
