#include "status_line.h"

#include "number_words.h"
#include "parts.h"
#include "project.h"
#include "term_words.h"
#include "workspace.h"

#include <QProgressBar>
#include <QToolButton>

namespace ductus {
namespace {

constexpr int messageMilliseconds = 10'000;
constexpr int progressSteps = 1000;

QString caseState(Workspace& workspace) {
    QStringList facts;
    if (!workspace.results().modelFolder().isEmpty())
        facts << StatusLine::tr("Your own model is in use");
    if (const std::shared_ptr<Project>& project = workspace.project()) {
        if (project->isReadOnly())
            facts << StatusLine::tr("Read-only");
        else
            facts << (project->isSaved() ? StatusLine::tr("All changes are saved")
                                         : StatusLine::tr("Not saved"));
    }
    return facts.join(" · ");
}

} // namespace

StatusLine::StatusLine(Workspace& workspace) {
    JobRunner& runner = workspace.runner();
    QLabel* stage = plainLabel();
    QLabel* state = mutedLabel();
    for (QLabel* label : {stage, state})
        label->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedSize(180, 12);
    QToolButton* cancel = toolButton("close", tr("Cancel"), [&runner] { runner.cancelAll(); });
    cancel->setObjectName("cancel");
    cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QWidget* job = boxed(hbox({stage, bar, cancel}));
    addPermanentWidget(job);
    addPermanentWidget(state);
    setMinimumHeight(sizeHint().height());
    job->hide();

    connect(&runner, &JobRunner::progressed, this, [=](Stage now, qint64 done, qint64 total) {
        stage->setText(total > 1 ? tr("%1: %2 of %3")
                                       .arg(stageTitle(now), countText(static_cast<std::size_t>(done)),
                                            countText(static_cast<std::size_t>(total)))
                                 : stageTitle(now));
        bar->setRange(0, total > 1 ? progressSteps : 0);
        bar->setValue(total > 1 ? static_cast<int>(done * progressSteps / total) : 0);
        job->show();
    });
    connect(&runner, &JobRunner::stopping, this, [stage] { stage->setText(tr("Stopping…")); });
    connect(&runner, &JobRunner::idle, job, &QWidget::hide);
    connect(&workspace, &Workspace::announced, this,
            [this](const QString& message) { showMessage(message, messageMilliseconds); });
    const auto sayState = [state, &workspace] { state->setText(caseState(workspace)); };
    connect(&workspace, &Workspace::recordChanged, this, sayState);
    connect(&workspace.results(), &Results::methodChanged, this, sayState);
}

} // namespace ductus
