#pragma once

#include "exhibit.h"

#include <QCoreApplication>
#include <QWidget>

class QAction;
class QLineEdit;
class QTreeView;

namespace ductus {

class ExhibitModel;
class Workspace;

/// The list of exhibits. Dragging a file onto an author or a heading relabels it.
class ExhibitTree : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ductus::ExhibitTree)

public:
    explicit ExhibitTree(Workspace& workspace);

    /// What can be done to the shared selection, for a menu.
    [[nodiscard]] const QList<QAction*>& commands() const { return commands_; }
    void startFinding();
    [[nodiscard]] QSize sizeHint() const override { return {230, 400}; }

private:
    void addCommands();
    void rebuild();
    void shareSelection();
    void followSelection();
    void relabel(const std::vector<ExhibitId>& exhibits, const Label& label);
    void askToRemove();

    Workspace& workspace_;
    ExhibitModel* model_;
    QLineEdit* filter_;
    QTreeView* tree_;
    QList<QAction*> commands_;
    bool following_ = false;
    bool wasFiltered_ = false;
};

} // namespace ductus
