#include "main_window.h"

#include "compare_view.h"
#include "drop_zone.h"
#include "exhibit_tree.h"
#include "finding_words.h"
#include "help_window.h"
#include "model_hashes.h"
#include "pages.h"
#include "parts.h"
#include "project.h"
#include "reader_view.h"
#include "report_dialog.h"
#include "status_line.h"
#include "welcome_page.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace ductus {
namespace {

QToolBar* makePageBar(const Pages& pages) {
    auto* bar = new QToolBar(MainWindow::tr("Pages"));
    bar->setObjectName("pages");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->addActions(pages.choices());
    for (QAction* action : pages.choices())
        bar->widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (int item = 0; item < bar->layout()->count(); ++item)
        bar->layout()->itemAt(item)->setAlignment(Qt::AlignJustify);
    return bar;
}

} // namespace

MainWindow::MainWindow()
    : pages_(new Pages(workspace_)), notice_(new Banner), tree_(new ExhibitTree(workspace_)),
      dock_(new QDockWidget(tr("Exhibits"))), tools_(addToolBar(tr("Tools"))) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    notice_->setObjectName("notice");
    QBoxLayout* above = vbox({notice_});
    above->setContentsMargins(10, 10, 10, 0);
    QBoxLayout* centre = vbox({pages_}, 0);
    centre->insertLayout(0, above);
    centre->setStretch(1, 1);
    setCentralWidget(boxed(centre));
    dock_->setObjectName("exhibitsDock");
    dock_->setWidget(tree_);
    dock_->setTitleBarWidget(new QWidget);
    addDockWidget(Qt::LeftDockWidgetArea, dock_);
    addToolBar(Qt::LeftToolBarArea, makePageBar(*pages_));
    tools_->setObjectName("tools");
    tools_->setMovable(false);
    tools_->setIconSize({18, 18});
    tools_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setStatusBar(new StatusLine(workspace_));
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addAnalysisMenu();
    addHelpMenu();
    connectWelcome();
    connectRequests();

    constexpr QSize roomForFrame(16, 48);
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1366, 820).boundedTo(screen()->availableSize() - roomForFrame));
    restoreState(settings.value("window/state").toByteArray());
    dock_->hide();
    followCase();
    // A damaged model is reported by the first job that needs it.
    (new Job(workspace_.runner(), this))
        ->start(
            [models = workspace_.results().models()](Progress&) {
                models->preload();
                return hashModels(*models);
            },
            [](const std::vector<ModelHash>&) {});
}

MainWindow::~MainWindow() {
    // The views refer to the workspace, which is a member and so would go before them.
    workspace_.disconnect();
    workspace_.undoStack().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete pages_;
    delete dock_;
}

void MainWindow::connectWelcome() {
    const auto* welcome = &pages_->get<WelcomePage>(Page::Welcome);
    connect(welcome, &WelcomePage::pathsChosen, &files_, &CaseFiles::open);
    connect(welcome, &WelcomePage::filesWanted, &files_, &CaseFiles::chooseFiles);
    connect(welcome, &WelcomePage::folderWanted, &files_, [this] { files_.chooseFolder(true); });
    connect(welcome, &WelcomePage::projectWanted, &files_, &CaseFiles::chooseProject);
    connect(welcome, &WelcomePage::sampleWanted, &files_, &CaseFiles::openSample);
    connect(welcome, &WelcomePage::guideWanted, this, [this] { showHelp(this, "guide.md"); });
}

void MainWindow::connectRequests() {
    const Requests* requests = &workspace_.requests();
    connect(requests, &Requests::openExhibit, this, [this](ExhibitId exhibit, int line) {
        workspace_.selection().select({exhibit});
        pages_->go(Page::Code);
        if (line >= 0)
            pages_->get<ReaderView>(Page::Code).goToLine(line);
    });
    connect(requests, &Requests::compare, this, [this](const Pairing& pairing) {
        pages_->get<CompareView>(Page::Compare).compare(pairing);
        pages_->go(Page::Compare);
    });
    connect(&files_, &CaseFiles::looseFiles, this, [this](const QStringList& paths) {
        pages_->get<CompareView>(Page::Compare).takeFiles(paths);
        pages_->go(Page::Compare);
    });
    connect(requests, &Requests::showAttribution, this, [this] { pages_->go(Page::Attribution); });
    connect(requests, &Requests::showLinking, this, [this] { pages_->go(Page::Linking); });
    connect(requests, &Requests::chooseEvidence, &files_, &CaseFiles::chooseFiles);
    connect(requests, &Requests::import, &files_, &CaseFiles::import);
    connect(requests, &Requests::reportOnAuthor, this, &MainWindow::openReport);

    connect(&workspace_, &Workspace::failed, this,
            [this](const QString& message) { showError(this, "Ductus", message); });
    connect(&workspace_, &Workspace::caseReplaced, this,
            [this] { dock_->setVisible(workspace_.project() != nullptr); });
    connect(&workspace_, &Workspace::recordChanged, this, &MainWindow::followCase);
    connect(&workspace_.results(), &Results::stateChanged, this, &MainWindow::followCase);
    connect(&workspace_.runner(), &JobRunner::idle, this, &MainWindow::followCase);
    connect(pages_, &Pages::moved, this, &MainWindow::followCase);
}

void MainWindow::followCase() {
    const std::shared_ptr<Project>& project = workspace_.project();
    setWindowTitle(project ? tr("%1 – Ductus").arg(workspace_.title()) : "Ductus");
    if (project && project->isSaved() && recentCases().value(0) != project->file())
        rememberCase(project->file());
    for (const auto& [action, possible] : conditions_)
        action->setEnabled(possible());
    showNotice();
}

void MainWindow::showNotice() {
    Results& results = workspace_.results();
    const Results::Staleness staleness = results.staleness();
    if (staleness != Results::Staleness::Fresh)
        notice_->say(
            Tone::Caution,
            isFromOtherVersion(*results.findings()) ? formatVersionWarning(results.findings()->provenance)
            : staleness == Results::Staleness::Evidence
                ? tr("These findings are out of date: the evidence or its labels have changed.")
                : tr("These findings are out of date: they were made with other settings or models."),
            results.running() ? QString() : tr("Analyse again"), [&results] { results.analyse(); });
    else if (workspace_.project() && workspace_.project()->details().synthetic &&
             pages_->current() == Page::Overview)
        notice_->say(Tone::Neutral,
                     tr("This case is synthetic: its code was written to show the program, and says "
                        "nothing about its accuracy."));
    else
        notice_->hide();
}

void MainWindow::openReport(const QString& author) {
    auto* dialog = new ReportDialog(workspace_, this);
    dialog->reportOnCase(author);
    dialog->open();
}

void MainWindow::openPaths(const QStringList& paths) {
    const bool plainFiles = paths.size() <= 2 && std::ranges::all_of(paths, [](const QString& path) {
                                return QFileInfo(path).isFile() && !Project::isProjectFile(path);
                            });
    if (workspace_.project() && pages_->current() == Page::Compare && plainFiles)
        pages_->get<CompareView>(Page::Compare).takeFiles(paths);
    else
        files_.open(paths);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (acceptFiles(*event))
        openPaths(localPaths(event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!leaving_ && workspace_.holdsUnsavedWork()) {
        event->ignore();
        files_.leave([this] {
            leaving_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
    workspace_.runner().cancelAll();
}

} // namespace ductus
