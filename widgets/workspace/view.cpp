#include "view.h"

#include "parts.h"
#include "safe_text.h"
#include "workspace.h"

#include <QLineEdit>

namespace ductus {

QString pathIn(const CaseFindings& findings, ExhibitId file) {
    const FileFinding* found = findFile(findings, file);
    return found ? visibleText(found->getUnitName()) : QString::number(file);
}

View::View(Workspace& workspace, const QString& iconName)
    : workspace_(workspace), empty_(new EmptyView(iconName)) {
    addWidget(empty_);
    connect(&workspace.selection(), &Selection::changed, this, [this](const QObject* source) {
        if (source == this)
            return;
        behindSelection_ = true;
        catchUp();
    });
}

bool View::startFinding() {
    auto* filter = findChild<QLineEdit*>("filter");
    if (!filter || !filter->isVisible())
        return false;
    filter->setFocus();
    filter->selectAll();
    return true;
}

void View::invalidate() {
    outdated_ = true;
    // One change sends several signals; the page is drawn once, after them all.
    QMetaObject::invokeMethod(this, &View::catchUp, Qt::QueuedConnection);
}

void View::setContent(QBoxLayout* layout) {
    addWidget(boxed(layout, 10));
}

void View::advise(const QString& title, const QString& advice, const QString& actionText,
                  std::function<void()> action) {
    empty_->say(title, advice, actionText, std::move(action));
    setCurrentWidget(empty_);
}

void View::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void View::catchUp() {
    if (!isVisible())
        return;
    if (std::exchange(outdated_, false)) {
        refresh();
        behindSelection_ = true;
    }
    if (std::exchange(behindSelection_, false) && contentShown())
        followSelection();
}

FindingsView::FindingsView(Workspace& workspace, const QString& iconName, Part part)
    : View(workspace, iconName), part_(part) {
    connect(&workspace.results(), &Results::replaced, this, [this] { invalidate(); });
    connect(&workspace.results(), &Results::stateChanged, this, [this] {
        if (!contentShown())
            invalidate();
    });
}

void FindingsView::refresh() {
    Results& results = workspace().results();
    findings_ = results.has(part_) ? results.findings() : nullptr;
    if (findings_) {
        showContent();
        present();
    } else if (std::ranges::none_of(workspace().evidence()->exhibits(), &Exhibit::analysed)) {
        advise(
            tr("There is no code to analyse yet"),
            tr("Drop files, folders or archives anywhere in this window. You can say who wrote what before "
               "they are added."),
            tr("Add evidence…"), [this] { emit workspace().requests().chooseEvidence(); });
    } else if (results.running()) {
        results.hurry(part_);
        advise(tr("Analysing…"), tr("This page fills in by itself. Meanwhile you can read the exhibits."));
    } else {
        advise(tr("Not analysed yet"), tr("Analyse the case to fill in this page."), tr("Analyse"),
               [this] { workspace().results().finish(); });
    }
}

} // namespace ductus
