#include "workspace.h"

#include "export_file.h"
#include "number_words.h"
#include "project.h"
#include "safe_text.h"

#include <QFileInfo>

namespace ductus {
namespace {

class UndoableEdit final : public QUndoCommand {
public:
    UndoableEdit(const QString& name, std::function<void()> forward, std::function<void()> back)
        : QUndoCommand(name), forward_(std::move(forward)), back_(std::move(back)) {}
    void redo() override { forward_(); }
    void undo() override { back_(); }

private:
    std::function<void()> forward_;
    std::function<void()> back_;
};

} // namespace

Workspace::Workspace() : loading_(new Job(runner_, this)), evidence_(std::make_shared<const Evidence>()) {
    connect(loading_, &Job::failed, this, &Workspace::failed);
    connect(&results_, &Results::failed, this, &Workspace::failed);
    connect(&results_, &Results::stored, this, &Workspace::noticeChange);
}

QString Workspace::title() const {
    if (!project_)
        return {};
    const QString title = project_->details().title;
    if (!title.isEmpty())
        return visibleText(title);
    return project_->isSaved() ? visibleText(QFileInfo(project_->file()).completeBaseName())
                               : tr("Untitled case");
}

QString Workspace::pathOf(ExhibitId exhibit) const {
    const Exhibit* found = evidence_->find(exhibit);
    return found ? visibleText(found->path) : tr("Exhibit %1 (removed)").arg(exhibit);
}

bool Workspace::holdsUnsavedWork() const {
    return project_ && !project_->isSaved() && worked_;
}

void Workspace::open(const QString& projectFile) {
    load([projectFile](Progress& progress) { return Project::open(projectFile, progress); });
}

void Workspace::create(const QString& projectFile, const CaseDetails& details) {
    load([=](Progress&) { return Project::create(projectFile, details); });
}

void Workspace::start(const CaseDetails& details, ImportPlan plan) {
    load([details, plan = std::make_shared<const ImportPlan>(std::move(plan))](Progress& progress) {
        auto project = Project::inMemory(details);
        project->import(*plan, progress);
        return project;
    });
}

void Workspace::load(std::function<std::shared_ptr<Project>(Progress&)> make) {
    loading_->start(
        [make = std::move(make), models = results_.models()](Progress& progress) {
            auto project = make(progress);
            return std::pair(project, readEarlierFindings(*project, *models));
        },
        [this](const auto& loaded) { adopt(loaded.first, loaded.second); });
}

void Workspace::close() {
    loading_->abandon();
    adopt(nullptr, {});
}

void Workspace::adopt(std::shared_ptr<Project> project, const EarlierFindings& earlier) {
    project_ = std::move(project);
    evidence_ = project_ ? project_->evidence() : std::make_shared<const Evidence>();
    worked_ = false;
    lastAdded_.clear();
    undoStack_.clear();
    results_.attach(project_, earlier);
    selection_.select({});
    emit caseReplaced();
    emit evidenceChanged();
    emit recordChanged();
    if (!earlier.findings)
        results_.analyse();
}

void Workspace::submit(std::function<void(Project&, Progress&)> work, std::function<void()> done) {
    if (!project_)
        return;
    worked_ = true;
    runner_.submit(
        Lane::Project,
        [project = project_, work = std::move(work), done = std::move(done)](Progress& progress) {
            work(*project, progress);
            return done;
        },
        [this, project = std::weak_ptr(project_)](const JobRunner::Outcome& outcome) {
            const bool stillOpen = project_ && project.lock() == project_;
            if (!outcome.error.isEmpty()) {
                // The stack would offer to undo what never happened.
                undoStack_.clear();
                emit failed(outcome.error);
            }
            noticeChange();
            if (stillOpen && outcome.delivery)
                outcome.delivery();
        });
}

void Workspace::noticeChange() {
    if (!project_)
        return;
    if (const EvidencePtr now = project_->evidence(); now->fingerprint() != evidence_->fingerprint()) {
        evidence_ = now;
        results_.evidenceChanged();
        emit evidenceChanged();
    }
    emit recordChanged();
}

void Workspace::saveAs(const QString& projectFile, std::function<void()> saved) {
    submit([projectFile](Project& project, Progress& progress) { project.saveAs(projectFile, progress); },
           [this, saved = std::move(saved)] {
               emit announced(tr("The case is saved. From now on, every change is saved as you make it."));
               if (saved)
                   saved();
           });
}

void Workspace::import(ImportPlan plan) {
    const auto outcome = std::make_shared<ImportOutcome>();
    submit([outcome, plan = std::make_shared<const ImportPlan>(std::move(plan))](
               Project& project, Progress& progress) { *outcome = project.import(*plan, progress); },
           [this, outcome] {
               emit announced(tr("Files added: %1. Already in the case: %2.")
                                  .arg(countText(outcome->added.size()), countText(outcome->alreadyPresent)));
               if (outcome->added.empty())
                   return;
               if (outcome->added.size() < evidence_->exhibits().size())
                   lastAdded_ = outcome->added;
               results_.analyse();
           });
}

void Workspace::edit(const QString& name, Change forward, Change back) {
    const auto queued = [this](Change change) {
        return [this, change = std::move(change)] {
            submit([change](Project& project, Progress&) { change(project); });
        };
    };
    undoStack_.push(new UndoableEdit(name, queued(std::move(forward)), queued(std::move(back))));
}

void Workspace::relabel(const std::vector<ExhibitId>& exhibits, Role role, const QString& author) {
    std::vector<std::pair<ExhibitId, Label>> before;
    std::vector<std::pair<ExhibitId, Label>> after;
    for (const ExhibitId id : exhibits) {
        const Exhibit* exhibit = evidence_->find(id);
        if (!exhibit || (exhibit->label.role == role && exhibit->label.author == author))
            continue;
        before.emplace_back(id, exhibit->label);
        after.emplace_back(id, Label{role, author, exhibit->label.submission});
    }
    if (!after.empty())
        edit(
            tr("relabelling"), [after](Project& project) { project.relabel(after); },
            [before](Project& project) { project.relabel(before); });
}

void Workspace::setExcluded(std::vector<ExhibitId> exhibits, bool excluded) {
    std::erase_if(exhibits, [&](ExhibitId id) {
        const Exhibit* exhibit = evidence_->find(id);
        return !exhibit || !exhibit->text || exhibit->analysed() != excluded;
    });
    if (!exhibits.empty())
        edit(
            excluded ? tr("setting aside") : tr("including"),
            [=](Project& project) { project.setExcluded(exhibits, excluded); },
            [=](Project& project) { project.setExcluded(exhibits, !excluded); });
}

void Workspace::setEncoding(ExhibitId exhibit, const QString& encoding) {
    const Exhibit* found = evidence_->find(exhibit);
    if (!found)
        return;
    const QString before = found->encodingChosen ? found->encoding : QString();
    if (before != encoding)
        edit(
            tr("change of encoding"), [=](Project& project) { project.setEncoding(exhibit, encoding); },
            [=](Project& project) { project.setEncoding(exhibit, before); });
}

void Workspace::setDetails(const CaseDetails& details) {
    if (const CaseDetails before = project_->details(); before != details)
        edit(
            tr("change of case details"), [details](Project& project) { project.setDetails(details); },
            [before](Project& project) { project.setDetails(before); });
}

void Workspace::saveNote(const Note& note) {
    const std::vector<Note> notes = project_->notes();
    const auto earlier = std::ranges::find(notes, note.id, &Note::id);
    const auto before = earlier == notes.end() ? std::nullopt : std::optional(*earlier);
    // A new note gets its id on the worker, which runs these one after the other.
    const auto saved = std::make_shared<Note>(note);
    edit(
        tr("note"), [saved](Project& project) { *saved = project.saveNote(*saved); },
        [saved, before](Project& project) {
            if (before)
                project.saveNote(*before);
            else
                project.removeNote(saved->id);
        });
}

void Workspace::removeNote(const Note& note) {
    edit(
        tr("removal of a note"), [note](Project& project) { project.removeNote(note.id); },
        [note](Project& project) { project.saveNote(note); });
}

void Workspace::remove(const std::vector<ExhibitId>& exhibits) {
    undoStack_.clear();
    selection_.select({});
    submit([exhibits](Project& project, Progress&) { project.remove(exhibits); });
}

void Workspace::logExport(const QString& path, const QString& sha256) {
    if (project_ && !project_->isReadOnly())
        submit([=](Project& project, Progress&) { project.logExport(path, sha256); });
}

void Workspace::exportFile(const QString& path, std::function<QByteArray()> bytes) {
    submit(
        [path, bytes = std::move(bytes)](Project& project, Progress&) {
            const QString hash = writeExport(path, bytes());
            if (!project.isReadOnly())
                project.logExport(path, hash);
        },
        [this, path] { emit announced(tr("Exported to %1").arg(visibleText(path))); });
}

} // namespace ductus
