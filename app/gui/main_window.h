#pragma once

#include "case_files.h"
#include "workspace.h"

#include <QMainWindow>

class QDockWidget;
class QToolBar;

namespace ductus {

class Banner;
class ExhibitTree;
class Pages;

/// Connects the workspace, the pages and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// As if they had been dropped on the window.
    void openPaths(const QStringList& paths);
    Workspace& workspace() { return workspace_; }
    Pages& pages() { return *pages_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectWelcome();
    void connectRequests();
    void followCase();
    void showNotice();
    void openReport(const QString& author = {});

    // In main_window_menus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addAnalysisMenu();
    void addHelpMenu();
    void addNote();
    void startFinding();
    /// Keeps the action enabled only while `possible` says so.
    QAction* when(std::function<bool()> possible, QAction* action);
    QAction* withCase(QAction* action);

    Workspace workspace_;
    CaseFiles files_{workspace_, *this};
    Pages* pages_;
    Banner* notice_;
    ExhibitTree* tree_;
    QDockWidget* dock_;
    QToolBar* tools_;
    QAction* report_ = nullptr;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    bool leaving_ = false;
};

} // namespace ductus
