#include "exhibit_tree.h"

#include "exhibit_model.h"
#include "number_words.h"
#include "parts.h"
#include "prompts.h"
#include "table.h"
#include "workspace.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace ductus {
namespace {

// Following a larger selection would open the whole tree.
constexpr std::size_t mostFollowed = 200;

} // namespace

ExhibitTree::ExhibitTree(Workspace& workspace)
    : workspace_(workspace), model_(new ExhibitModel(this)), filter_(filterBox(tr("Filter exhibits"))),
      tree_(new QTreeView) {
    tree_->setModel(model_);
    tree_->setObjectName("exhibits");
    tree_->setAccessibleName(tr("Exhibits"));
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    tree_->setDragDropOverwriteMode(true);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(0);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(vbox({filter_, tree_}, 6));
    layout()->setContentsMargins(6, 10, 0, 10);
    addCommands();

    connect(&workspace, &Workspace::caseReplaced, filter_, &QLineEdit::clear);
    connect(&workspace, &Workspace::evidenceChanged, this, [this] { rebuild(); });
    connect(filter_, &QLineEdit::textChanged, this, [this] { rebuild(); });
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { shareSelection(); });
    connect(&workspace.selection(), &Selection::changed, this, [this](const QObject* source) {
        if (source != this)
            followSelection();
    });
    connect(tree_, &QTreeView::activated, this, [this](const QModelIndex& place) {
        if (model_->isFile(place))
            emit workspace_.requests().openExhibit(model_->exhibitsAt({place.siblingAtColumn(0)}).front());
    });
    connect(model_, &ExhibitModel::exhibitsDropped, this,
            [this](const std::vector<ExhibitId>& exhibits, const Label& label) { relabel(exhibits, label); });
    connect(model_, &ExhibitModel::filesDropped, &workspace.requests(), &Requests::import);
}

void ExhibitTree::addCommands() {
    const Selection& selection = workspace_.selection();
    const auto some = [&selection] { return !selection.exhibits().empty(); };
    const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<bool()>& possible,
                         std::function<void()> act) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, std::move(act));
        connect(&selection, &Selection::changed, action,
                [action, possible] { action->setEnabled(possible()); });
        commands_ << action;
    };
    const auto separate = [this] {
        commands_ << new QAction(this);
        commands_.back()->setSeparator(true);
    };
    add(
        tr("&Compare the two selected"), Qt::CTRL | Qt::Key_K,
        [&selection] { return selection.exhibits().size() == 2; },
        [&] { emit workspace_.requests().compare({selection.exhibits()[0], selection.exhibits()[1]}); });
    add(
        tr("Re&port on this author…"), {}, [&selection] { return !selection.author().isEmpty(); },
        [&] { emit workspace_.requests().reportOnAuthor(selection.author()); });
    separate();
    add(tr("&Assign to an author…"), Qt::Key_F2, some, [&] { relabel(selection.exhibits(), {Role::Known}); });
    add(tr("Mark as &questioned"), {}, some, [&] { relabel(selection.exhibits(), {Role::Questioned}); });
    add(tr("Mark as ba&se code"), {}, some, [&] { relabel(selection.exhibits(), {Role::Base}); });
    separate();
    add(tr("Se&t aside"), {}, some, [&] { workspace_.setExcluded(selection.exhibits(), true); });
    add(tr("&Include again"), {}, some, [&] { workspace_.setExcluded(selection.exhibits(), false); });
    add(tr("Re&move from the case…"), {}, some, [this] { askToRemove(); });
    tree_->addActions(commands_);
}

void ExhibitTree::startFinding() {
    filter_->setFocus();
    filter_->selectAll();
}

void ExhibitTree::rebuild() {
    QStringList open;
    for (const QString& author : model_->authors())
        if (tree_->isExpanded(model_->placeOf(author)))
            open << author;
    const int scrolled = tree_->verticalScrollBar()->value();
    const QString filter = filter_->text().trimmed();

    const QScopedValueRollback quiet(following_, true);
    model_->setEvidence(workspace_.evidence(), filter);
    tree_->setColumnWidth(
        1, fontMetrics().horizontalAdvance(countText(workspace_.evidence()->exhibits().size())) + 10);
    const bool fewMatches = !filter.isEmpty() && model_->shownFiles() <= mostFollowed;
    tree_->expandToDepth(fewMatches ? 1 : 0);
    for (int row = 0; row < model_->rowCount() && !fewMatches; ++row) {
        // A long run of files would push the other headings out of sight.
        const QModelIndex heading = model_->index(row, 0);
        if (model_->rowCount(heading) > 50 && model_->isFile(model_->index(0, 0, heading)))
            tree_->collapse(heading);
    }
    if (!wasFiltered_)
        for (const QString& author : open)
            tree_->expand(model_->placeOf(author));
    wasFiltered_ = !filter.isEmpty();
    tree_->verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void ExhibitTree::shareSelection() {
    if (following_)
        return;
    const QModelIndexList places = tree_->selectionModel()->selectedRows();
    workspace_.selection().select(model_->exhibitsAt(places), this,
                                  places.size() == 1 ? model_->authorAt(places.front()) : QString());
}

void ExhibitTree::followSelection() {
    const QScopedValueRollback quiet(following_, true);
    const Selection& selection = workspace_.selection();
    QItemSelection places;
    const auto include = [&](const QModelIndex& place) {
        if (!place.isValid())
            return;
        for (QModelIndex holder = place.parent(); holder.isValid(); holder = holder.parent())
            tree_->expand(holder);
        places.select(place, place.siblingAtColumn(1));
    };
    if (!selection.author().isEmpty() && selection.exhibits().size() != 1)
        include(model_->placeOf(selection.author()));
    else if (selection.exhibits().size() <= mostFollowed)
        for (const ExhibitId exhibit : selection.exhibits())
            include(model_->placeOf(exhibit));
    tree_->selectionModel()->select(places, QItemSelectionModel::ClearAndSelect);
    if (places.isEmpty())
        return;
    tree_->selectionModel()->setCurrentIndex(places.first().topLeft(), QItemSelectionModel::NoUpdate);
    tree_->scrollTo(places.first().topLeft());
}

void ExhibitTree::relabel(const std::vector<ExhibitId>& exhibits, const Label& label) {
    if (label.role == Role::Known && label.author.isEmpty())
        askToAssign(this, workspace_, exhibits);
    else
        workspace_.relabel(exhibits, label.role, label.author);
}

void ExhibitTree::askToRemove() {
    const std::vector<ExhibitId> exhibits = workspace_.selection().exhibits();
    if (QMessageBox::warning(
            this, tr("Remove from the case"),
            tr("Exhibits to remove: %1. This cannot be undone, and their hashes stay in the audit "
               "log. To leave them out of the analysis only, set them aside instead.")
                .arg(countText(exhibits.size())),
            QMessageBox::Ok | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Ok)
        workspace_.remove(exhibits);
}

} // namespace ductus
