#include "pages.h"

#include "attribution_view.h"
#include "audit_view.h"
#include "compare_view.h"
#include "custody_view.h"
#include "linking_view.h"
#include "map_view.h"
#include "matrix_view.h"
#include "notes_view.h"
#include "overview_view.h"
#include "plot_view.h"
#include "reader_view.h"
#include "starter_code_view.h"
#include "theme.h"
#include "validation_view.h"
#include "welcome_page.h"
#include "workspace.h"

#include <QAction>
#include <QActionGroup>

namespace ductus {

template <typename Widget>
void Pages::offer(const QString& iconName, const QString& title, const QString& purpose) {
    const auto number = static_cast<int>(makers_.size());
    QAction* action = choices_->addAction(themedIcon(iconName), title);
    action->setCheckable(true);
    action->setToolTip(purpose);
    if (number > 0 && number <= 10)
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number % 10));
    connect(action, &QAction::triggered, this, [this, number] { go(static_cast<Page>(number)); });
    if constexpr (std::is_default_constructible_v<Widget>)
        makers_.emplace_back([] { return new Widget; });
    else
        makers_.emplace_back([this] { return new Widget(workspace_); });
    widgets_.push_back(nullptr);
}

Pages::Pages(Workspace& workspace) : workspace_(workspace), choices_(new QActionGroup(this)) {
    offer<WelcomePage>("home", tr("Welcome"), tr("Open or start a case"));
    offer<OverviewView>("overview", tr("Overview"), tr("The findings that matter most"));
    offer<ReaderView>("code", tr("Code"), tr("Read the selected exhibit"));
    offer<CompareView>("compare", tr("Compare"), tr("Two files side by side, with the reasons"));
    offer<AttributionView>("attribution", tr("Attribution"), tr("Candidates for each questioned file"));
    offer<AuditView>("audit", tr("Audit"), tr("Known files that do not fit their author"));
    offer<LinkingView>("linking", tr("Linking"), tr("Questioned files that belong together"));
    offer<MapView>("map", tr("Map"), tr("All files, placed by their style"));
    offer<MatrixView>("matrix", tr("Matrix"), tr("How alike each two authors or files are"));
    offer<ValidationView>("validation", tr("Validation"), tr("How often the method errs"));
    offer<NotesView>("note", tr("Notes"), tr("Your notes and bookmarks"));
    offer<StarterCodeView>("starter", tr("Starter code"), tr("Shared text that counts as nobody's style"));
    offer<CustodyView>("custody", tr("Custody"), tr("The audit log, and the check of all hashes"));
    connect(&workspace, &Workspace::caseReplaced, this, &Pages::followCase);
    followCase();
}

QList<QAction*> Pages::choices() const {
    return choices_->actions();
}

QWidget& Pages::built(Page page) {
    const auto number = static_cast<std::size_t>(page);
    if (!widgets_[number]) {
        QWidget* widget = widgets_[number] = makers_[number]();
        addWidget(widget);
        for (PlotView* plot : widget->findChildren<PlotView*>())
            connect(plot, &PlotView::exported, &workspace_, &Workspace::logExport);
        emit pageBuilt(widget);
    }
    return *widgets_[number];
}

void Pages::followCase() {
    const bool open = workspace_.project() != nullptr;
    for (int number = 0; QAction* action : choices()) {
        const auto page = static_cast<Page>(number++);
        action->setVisible(page == Page::Compare || (page == Page::Welcome) != open);
    }
    visited_.clear();
    display(open ? Page::Overview : Page::Welcome);
}

void Pages::go(Page page) {
    if (page != current_)
        visited_.push_back(current_);
    display(page);
}

void Pages::goBack() {
    if (!canGoBack())
        return;
    const Page page = visited_.back();
    visited_.pop_back();
    display(page);
}

void Pages::display(Page page) {
    current_ = page;
    setCurrentWidget(&built(page));
    choices()[static_cast<int>(page)]->setChecked(true);
    emit moved();
}

} // namespace ductus
