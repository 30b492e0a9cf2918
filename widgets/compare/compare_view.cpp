#include "compare_view.h"

#include "drop_zone.h"
#include "error.h"
#include "finding_words.h"
#include "project.h"
#include "prompts.h"
#include "reason_tabs.h"
#include "report_dialog.h"
#include "safe_text.h"
#include "side_by_side.h"
#include "term_words.h"
#include "verdict_card.h"
#include "workspace.h"

#include <QFileDialog>
#include <QSplitter>

namespace ductus {

CompareView::CompareView(Workspace& workspace)
    : View(workspace, "compare"), job_(new Job(workspace.runner(), this)), pages_(new QStackedWidget),
      verdict_(new VerdictCard), files_(new SideBySide(workspace.runner())),
      reasons_(new ReasonTabs([this](auto first, auto second) { files_->goTo(first, second); })),
      note_(pushButton(tr("Add note…"),
                       [this] {
                           if (pairing_)
                               askForNote(this, this->workspace(), {.exhibit = pairing_->first});
                       })),
      report_(pushButton(tr("Report on this…"), [this] { openReport(); })) {
    verdict_->layout()->addWidget(
        boxed(vbox({report_, note_, pushButton(tr("Other files"), [this] { startOver(); }), nullptr}, 3)));
    QBoxLayout* result = vbox({verdict_, splitter(Qt::Vertical, files_, reasons_, 5, 3)});
    result->setStretch(1, 1);
    pages_->addWidget(makeDropPage());
    pages_->addWidget(boxed(result));
    setContent(vbox({pages_}));

    connect(&workspace, &Workspace::caseReplaced, this, [this] {
        if (pairing_)
            startOver();
    });
    connect(&workspace.results(), &Results::methodChanged, this, [this] { invalidate(); });
    connect(&workspace, &Workspace::evidenceChanged, this, [this] {
        if (pairing_)
            invalidate();
    });
    connect(job_, &Job::failed, this, [this](const QString& message) {
        verdict_->state(nullptr, Tone::Caution, tr("These files cannot be compared"), {message});
    });
    connect(job_, &Job::cancelled, this,
            [this] { verdict_->state(nullptr, Tone::Neutral, tr("The comparison was cancelled"), {}); });
}

QWidget* CompareView::makeDropPage() {
    for (const std::size_t side : {0U, 1U}) {
        DropZone* zone = zones_.at(side) = new DropZone(side == 0 ? tr("First file") : tr("Second file"), {});
        connect(zone, &DropZone::dropped, this, [this, side](const QStringList& paths) {
            if (paths.size() == 1)
                setLoose(side, paths.front());
            else
                takeFiles(paths);
        });
        connect(zone, &DropZone::clicked, this, [this, zone] {
            if (const QStringList paths = QFileDialog::getOpenFileNames(this, zone->text()); !paths.isEmpty())
                emit zone->dropped(paths);
        });
        setLoose(side, {});
    }
    QWidget* zones = boxed(hbox({zones_[0], zones_[1]}, 16));
    zones->setFixedHeight(260);
    return boxed(
        vbox({nullptr, heading(tr("Did one person write both files?"), 1.6),
              mutedLabel(tr("Drop any two source files; they are not added to a case. To compare two "
                            "exhibits of a case, select both and press Ctrl+K.")),
              zones, nullptr},
             12),
        40);
}

bool CompareView::startFinding() {
    if (files_->isVisible())
        files_->startFinding();
    return files_->isVisible();
}

void CompareView::compare(const Pairing& pairing) {
    startOver();
    pairing_ = pairing;
}

void CompareView::takeFiles(const QStringList& paths) {
    if (paths.size() > 2)
        return showError(this, tr("Compare"),
                         tr("Two files can be compared at a time. For more, open them as a case."));
    if (paths.size() == 2 || pages_->currentIndex() == 1)
        startOver();
    for (const QString& path : paths)
        setLoose(loose_[0].isEmpty() ? 0 : 1, path);
}

void CompareView::setLoose(std::size_t side, const QString& path) {
    loose_.at(side) = path;
    zones_.at(side)->setAdvice(path.isEmpty() ? tr("Drop a file here, or click to choose one.")
                                              : visibleText(QFileInfo(path).fileName()));
    invalidate();
}

void CompareView::startOver() {
    job_->abandon();
    pairing_.reset();
    answer_.reset();
    setLoose(0, {});
    setLoose(1, {});
    emit answeredChanged();
}

void CompareView::refresh() {
    showContent();
    answer_.reset();
    emit answeredChanged();
    const bool chosen = pairing_ || (!loose_[0].isEmpty() && !loose_[1].isEmpty());
    pages_->setCurrentIndex(chosen ? 1 : 0);
    if (!chosen)
        return;
    verdict_->state(nullptr, Tone::Neutral, tr("Comparing…"), {});
    reasons_->setComparison({}, nullptr);
    report_->setEnabled(false);
    note_->setVisible(pairing_.has_value());
    if (pairing_)
        compareExhibits(*pairing_);
    else
        compareLoose();
}

void CompareView::compareExhibits(const Pairing& pairing) {
    const EvidencePtr& evidence = workspace().evidence();
    files_->setFiles(evidence->find(pairing.first), evidence->find(pairing.second));
    job_->start(
        [source = workspace().results().analysis(), evidence, pairing](Progress& progress) {
            const auto analysis = source->get(progress);
            return Answer{pairing.author.isEmpty()
                              ? analysis->compare(pairing.first, pairing.second, progress)
                              : analysis->compareWithAuthor(pairing.first, pairing.author, progress),
                          evidence};
        },
        [this](Answer answer) { showAnswer(std::move(answer)); });
}

void CompareView::compareLoose() {
    files_->setFiles(nullptr, nullptr);
    const Results& results = workspace().results();
    job_->start(
        [paths = QStringList{loose_[0], loose_[1]}, models = results.models(),
         settings = results.settings()](Progress& progress) {
            const EvidencePtr evidence = readFiles(paths, progress);
            for (const Exhibit& exhibit : evidence->exhibits())
                if (!exhibit.analysed())
                    throw Error(
                        tr("%1: %2").arg(visibleText(exhibit.path), setAsideReason(exhibit)).toStdString());
            const Analysis analysis(models, evidence, settings, progress);
            auto outline = std::make_shared<CaseFindings>(analysis.outline(progress));
            outline->comparisons = {
                analysis.compare(evidence->exhibits()[0].id, evidence->exhibits()[1].id, progress)};
            return Answer{outline->comparisons.front(), evidence, outline};
        },
        [this](Answer answer) { showAnswer(std::move(answer)); });
}

void CompareView::showAnswer(Answer answer) {
    const Results& results = workspace().results();
    const Comparison& comparison = answer.comparison;
    const FindingsPtr findings = answer.outline ? answer.outline : results.findings();
    files_->setFiles(answer.evidence->find(comparison.first), answer.evidence->find(comparison.second));
    files_->mark(comparison, findings.get());
    reasons_->setComparison(comparison, findings.get());
    verdict_->state(
        &comparison.weight, toneOf(comparison, results.settings().threshold), headline(comparison),
        {weightSentence(comparison.weight), conflictSentence(comparison.conflict), formatSetSizes(comparison),
         sharedPassagesSentence(comparison),
         comparison.author.isEmpty()
             ? QString()
             : tr("The file is weighed against all known files of %1; the most similar is on the right.")
                   .arg(visibleText(comparison.author))});
    report_->setEnabled(true);
    answer_ = std::move(answer);
    emit answeredChanged();
}

void CompareView::openReport() {
    if (!answer_)
        return;
    auto* dialog = new ReportDialog(workspace(), this);
    if (answer_->outline)
        dialog->reportOnFiles(answer_->evidence, answer_->outline);
    else
        dialog->reportOnCase({}, answer_->comparison);
    dialog->open();
}

} // namespace ductus
