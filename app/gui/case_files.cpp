#include "case_files.h"

#include "details_dialog.h"
#include "findings_export.h"
#include "import_dialog.h"
#include "project.h"
#include "prompts.h"
#include "resources.h"
#include "workspace.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ductus {
namespace {

bool areLooseFiles(const ImportPlan& plan) {
    return plan.sources.size() <= 2 && std::cmp_less_equal(plan.items.size(), plan.sources.size()) &&
           std::ranges::none_of(plan.sources, [](const QString& path) { return QFileInfo(path).isDir(); }) &&
           std::ranges::all_of(plan.items,
                               [](const ImportItem& item) { return item.exhibit.archiveSha256.isEmpty(); });
}

} // namespace

CaseFiles::CaseFiles(Workspace& workspace, QWidget& window)
    : workspace_(workspace), window_(window), scanning_(new Job(workspace.runner(), this)) {
    connect(scanning_, &Job::failed, &workspace, &Workspace::failed);
}

void CaseFiles::scan(const QStringList& paths, const ImportOptions& options,
                     std::function<void(ImportPlan)> then) {
    if (!paths.isEmpty())
        scanning_->start(
            [paths, options](Progress& progress) { return scanSources(paths, options, progress); },
            std::move(then));
}

void CaseFiles::open(const QStringList& paths) {
    if (paths.size() == 1 && Project::isProjectFile(paths.front()))
        return leave([this, paths] { workspace_.open(paths.front()); });
    scan(paths, {}, [this](ImportPlan plan) {
        if (!workspace_.project() && areLooseFiles(plan))
            emit looseFiles(plan.sources);
        else
            preview(std::move(plan), !workspace_.project());
    });
}

void CaseFiles::import(const QStringList& paths, const std::optional<Label>& label) {
    if (!label)
        return open(paths);
    scan(paths, {.label = label}, [this](ImportPlan plan) { preview(std::move(plan), false); });
}

void CaseFiles::preview(ImportPlan plan, bool asNewCase) {
    if (asNewCase && plan.layout == Layout::CaseFolder && plan.warnings.isEmpty())
        return startCase(std::move(plan));
    auto* dialog = new ImportDialog(std::move(plan),
                                    asNewCase ? QStringList() : workspace_.evidence()->authors(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, asNewCase] {
        if (asNewCase)
            startCase(dialog->takePlan());
        else
            workspace_.import(dialog->takePlan());
    });
    dialog->open();
}

void CaseFiles::startCase(ImportPlan plan) {
    const QFileInfo source(QDir::cleanPath(QFileInfo(plan.sources.front()).absoluteFilePath()));
    const QString title = plan.sources.size() > 1 ? QString()
                          : source.isDir()        ? source.fileName()
                                                  : source.baseName();
    workspace_.start(usualDetails(title), std::move(plan));
}

void CaseFiles::openSample() {
    leave([this] {
        scanning_->start(
            [](Progress& progress) {
                return scanSources(
                    {QString::fromStdU16String((resourceFolder() / "sample-case").u16string())}, {},
                    progress);
            },
            [this](ImportPlan plan) {
                workspace_.start({.title = tr("Sample case"), .synthetic = true}, std::move(plan));
            });
    });
}

void CaseFiles::chooseProject() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open a saved case"), {}, tr("Ductus cases (*.ductus)"));
    if (!path.isEmpty())
        leave([this, path] { workspace_.open(path); });
}

void CaseFiles::chooseFiles() {
    open(QFileDialog::getOpenFileNames(&window_, tr("Choose source files or archives")));
}

void CaseFiles::chooseFolder(bool asNewCase) {
    const QString folder = QFileDialog::getExistingDirectory(&window_, tr("Choose a folder of evidence"));
    if (folder.isEmpty())
        return;
    if (asNewCase)
        leave([this, folder] {
            scan({folder}, {}, [this](ImportPlan plan) { preview(std::move(plan), true); });
        });
    else
        open({folder});
}

void CaseFiles::create() {
    leave([this] {
        const QString path =
            askWhereToSave(&window_, tr("New case"), tr("case") + ".ductus", tr("Ductus cases (*.ductus)"));
        if (!path.isEmpty())
            workspace_.create(path, usualDetails(QFileInfo(path).completeBaseName()));
    });
}

void CaseFiles::saveAs(std::function<void()> saved) {
    const QString path = askWhereToSave(&window_, tr("Save the case"), workspace_.title() + ".ductus",
                                        tr("Ductus cases (*.ductus)"));
    if (!path.isEmpty())
        workspace_.saveAs(path, std::move(saved));
}

void CaseFiles::leave(const std::function<void()>& then) {
    if (!workspace_.holdsUnsavedWork())
        return then();
    const auto answer = QMessageBox::question(
        &window_, tr("Save the case"),
        tr("This case is not saved. Save it with its labels, notes and audit log?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        saveAs(then);
    else if (answer == QMessageBox::Discard)
        then();
}

void CaseFiles::exportFindings(Export what) {
    const bool json = what == Export::Json;
    const QString path =
        askWhereToSave(&window_, tr("Export findings"), tr("findings") + (json ? ".json" : ".csv"),
                       json ? tr("JSON files (*.json)") : tr("CSV tables (*.csv)"));
    if (path.isEmpty())
        return;
    workspace_.exportFile(path, [what, findings = workspace_.results().findings()] {
        if (what == Export::Json)
            return toJson(*findings);
        if (what == Export::Attributions)
            return attributionsCsv(*findings);
        return what == Export::Audit ? auditCsv(*findings) : linkingCsv(*findings);
    });
}

} // namespace ductus
