#include "case_run.h"
#include "commands.h"
#include "findings_export.h"
#include "import_plan.h"
#include "invocation.h"
#include "number_words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

OpenedCase openSets(const QStringList& paths, Progress& progress) {
    return {nullptr, readEvidence(paths, Layout::FolderPerAuthor, progress)};
}

QString percentage(double share) {
    return QString::number(100 * share, 'f', 2) + u'%';
}

QString decimal(double number) {
    return QString::number(number, 'f', 4);
}

void printFigure(const QString& name, const QString& figure) {
    printLine(name.leftJustified(32) + figure);
}

void printFigure(const QString& name, const Estimate& estimate, QString (*format)(double)) {
    printFigure(
        name,
        Cli::tr("%1 (%2 to %3)").arg(format(estimate.value), format(estimate.low), format(estimate.high)));
}

void printFigures(const EngineValidation& figures) {
    printFigure(Cli::tr("Authors"), QString::number(figures.authors));
    printFigure(Cli::tr("Same-author pairs"), QString::number(figures.sameAuthorTrials));
    printFigure(Cli::tr("Different-author pairs"), QString::number(figures.differentAuthorTrials));
    printFigure(Cli::tr("EER"), figures.equalErrorRate, percentage);
    printFigure(Cli::tr("AUC"), figures.areaUnderCurve, decimal);
    if (const auto& calibration = figures.calibration) {
        printFigure(Cli::tr("Cllr"), calibration->cllr, decimal);
        printFigure(Cli::tr("Minimum Cllr"), decimal(calibration->minimumCllr));
        printFigure(Cli::tr("False links at LR %1").arg(ratioText(calibration->linkThreshold)),
                    calibration->falseLinks, percentage);
        printFigure(Cli::tr("False exclusions at LR %1").arg(ratioText(calibration->exclusionThreshold)),
                    calibration->falseExclusions, percentage);
    } else {
        printFigure(Cli::tr("Cllr"), Cli::tr("none: these scores are not likelihood ratios"));
    }
    if (figures.rank1 && figures.rank3) {
        printFigure(Cli::tr("Rank-1"), percentage(*figures.rank1));
        printFigure(Cli::tr("Rank-3"), percentage(*figures.rank3));
    }
    printLine(Cli::tr("In brackets: 95% intervals from resampling authors."));
}

} // namespace

void evaluateCommand(Invocation& invocation) {
    invocation.addOption("json", Cli::tr("Print JSON."));
    addAnalysisOptions(invocation);
    const QStringList paths = invocation.parse({"SET..."});
    const AnalysisChoices choices = readAnalysisOptions(invocation);
    const CaseRun run(openSets(paths, invocation.progress()), choices, {}, invocation.progress());
    const EngineValidation figures = run.analysis()->evaluate(invocation.progress());
    if (invocation.has("json"))
        printBytes(QJsonDocument(jsonObject(figures)).toJson());
    else
        printFigures(figures);
}

void habitsCommand(Invocation& invocation) {
    const QStringList paths = invocation.parse({"SET..."});
    const EvidencePtr evidence = openSets(paths, invocation.progress()).evidence;
    warnOfSetAside(*evidence);
    const Analysis analysis(std::make_shared<const Models>(), evidence, {}, invocation.progress());
    printBytes(analysis.habitTable(invocation.progress()));
}

} // namespace ductus
