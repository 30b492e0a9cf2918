#include "case_run.h"
#include "commands.h"
#include "finding_words.h"
#include "findings_export.h"
#include "import_plan.h"
#include "invocation.h"
#include "number_words.h"
#include "safe_text.h"
#include "stripped_view.h"
#include "term_words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

constexpr std::size_t habitsPrinted = 5;

/// The weight's keys stand at the top, and each engine under its name.
QJsonObject comparisonJson(const Comparison& comparison, const Analysis& analysis, Progress& progress) {
    QJsonObject json = jsonObject(comparison);
    const QJsonObject weight = json.take("weight").toObject();
    for (const QString& key : weight.keys())
        json.insert(key, weight[key]);
    QJsonObject engines;
    for (const auto& engine : json.take("engines").toArray())
        engines.insert(engine.toObject()["engine"].toString(),
                       QJsonObject{{"score", engine.toObject().value("score")}});
    QJsonArray files;
    for (const FileFinding& file : analysis.files(progress))
        files.append(jsonObject(file));
    json.remove("author");
    json.insert("engines", engines);
    json.insert("files", files);
    json.insert("provenance", jsonObject(analysis.provenance()));
    return json;
}

void printList(const QString& title, const QStringList& lines) {
    if (!lines.isEmpty())
        printLine(u'\n' + title + "\n  " + lines.join("\n  "));
}

QStringList habitLines(const std::vector<HabitFinding>& habits) {
    QStringList lines;
    for (const HabitFinding& habit : std::span(habits).first(std::min(habits.size(), habitsPrinted)))
        lines.push_back(habitSentence(habit));
    return lines;
}

void printComparison(const Comparison& comparison, const std::vector<FileFinding>& files) {
    printLine(headline(comparison));
    printLine(weightSentence(comparison.weight));
    if (const QString sizes = formatSetSizes(comparison); !sizes.isEmpty())
        printLine(sizes);
    if (comparison.conflict != Conflict::None)
        printLine(conflictSentence(comparison.conflict));
    if (!comparison.reasons.passages.empty())
        printLine(sharedPassagesSentence(comparison));

    QStringList scores;
    for (const EngineScore& engine : comparison.engines)
        if (engine.score)
            scores.push_back(engineTitle(engine.engine).leftJustified(12) + scoreText(*engine.score, 3));
    printList(Cli::tr("Scores (higher is more alike)"), scores);
    printList(Cli::tr("Shared habits"), habitLines(comparison.reasons.sharedHabits));
    printList(Cli::tr("Differing habits"), habitLines(comparison.reasons.differingHabits));
    QStringList claims;
    for (const FileFinding& file : files)
        for (const ClaimFinding& claim : file.claims)
            claims.push_back(
                QStringLiteral("%1:%2: %3")
                    .arg(visibleText(file.path), QString::number(claim.line + 1), visibleText(claim.text)));
    printList(Cli::tr("Claims in comments, which move no score"), claims);
    if (comparison.weight.log10Lr)
        printLine(u'\n' + scaleSentence() + u'\n' + cautionSentence());
}

void printStrip(const StyleStrip& strip) {
    constexpr int barWidth = 20;
    if (strip.reason != InconclusiveReason::None) {
        printLine(noOpinionSentence(strip.reason));
        return;
    }
    printLine(Cli::tr("Lines, and how like the code around them they are"));
    for (const StyleWindow& window : strip.windows)
        printLine(QStringLiteral("%1-%2 %3")
                      .arg(window.lines.first + 1, 6)
                      .arg(window.lines.last + 1, -6)
                      .arg(QString(qRound(window.likeness * barWidth), u'#').leftJustified(barWidth, u'.')));
    if (strip.changes.empty())
        printLine(Cli::tr("No clear change of style was found."));
    for (const std::uint32_t line : strip.changes)
        printLine(Cli::tr("The style changes near line %1.").arg(line + 1));
}

Analysis analyseFiles(Invocation& invocation, const QStringList& operandNames) {
    invocation.addOption("json", Cli::tr("Print JSON."));
    addAnalysisOptions(invocation);
    const QStringList paths = invocation.parse(operandNames);
    AnalysisChoices choices = readAnalysisOptions(invocation);
    if (paths.size() == 1 || std::ranges::none_of(paths, isSubmissionSource))
        return {choices.models, openFiles(paths, invocation.progress()).evidence, choices.settings,
                invocation.progress()};
    const EvidencePtr evidence = makeEvidence(scanSubmissions(paths, invocation.progress()));
    warnOfSetAside(*evidence);
    choices.settings.unit = AnalysisUnit::Submission;
    return {choices.models, evidence, choices.settings, invocation.progress()};
}

/// The units of the two operands: of a set in several languages, those in the language with the most lines on
/// both sides.
std::pair<ExhibitId, ExhibitId> choosePair(const Analysis& analysis, const std::vector<FileFinding>& files) {
    const auto getOperand = [&](const FileFinding& file) {
        return file.submission.isEmpty() ? QString::number(file.file)
                                         : analysis.getEvidence().find(file.file)->label.submission;
    };
    std::map<QString, std::uint32_t> lineCounts;
    std::vector<const FileFinding*> units;
    for (const FileFinding& file : files) {
        lineCounts[file.submission] += file.styleLines;
        if (!file.isRepresentedByOther)
            units.push_back(&file);
    }
    std::vector<std::pair<const FileFinding*, const FileFinding*>> pairs;
    for (const FileFinding* first : units)
        for (const FileFinding* second : units)
            if (first < second && getOperand(*first) != getOperand(*second))
                pairs.emplace_back(first, second);
    if (pairs.empty())
        fail(Cli::tr("A and B must each hold source code."));
    const auto [first, second] = std::ranges::max(pairs, {}, [&](const auto& pair) {
        return std::pair(pair.first->language == pair.second->language,
                         std::min(lineCounts[pair.first->submission], lineCounts[pair.second->submission]));
    });
    for (const FileFinding* unit : units)
        if (unit != first && unit != second)
            warn(Cli::tr("Files in another language are left out: %1.").arg(visibleText(unit->submission)));
    return {first->file, second->file};
}

} // namespace

void compareCommand(Invocation& invocation) {
    const Analysis analysis = analyseFiles(invocation, {"A", "B"});
    Progress& progress = invocation.progress();
    const std::vector<FileFinding> files = analysis.files(progress);
    const auto [first, second] = choosePair(analysis, files);
    const Comparison comparison = analysis.compare(first, second, progress);
    if (invocation.has("json"))
        printBytes(QJsonDocument(comparisonJson(comparison, analysis, progress)).toJson());
    else
        printComparison(comparison, files);
}

void stripCommand(Invocation& invocation) {
    const Analysis analysis = analyseFiles(invocation, {"FILE"});
    const StyleStrip strip =
        analysis.styleStrip(analysis.files(invocation.progress()).at(0).file, invocation.progress());
    if (invocation.has("json"))
        printBytes(QJsonDocument(jsonObject(strip)).toJson());
    else
        printStrip(strip);
}

void showCommand(Invocation& invocation) {
    invocation.addOption("view", Cli::tr("raw (the default), or stripped: C and C++ without unused code."),
                         "view");
    const QStringList paths = invocation.parse({"FILE"});
    const bool stripped = invocation.choice("view", {"raw", "stripped"}, 0) == 1;
    const EvidencePtr evidence = openFiles(paths, invocation.progress()).evidence;
    const Exhibit& exhibit = evidence->exhibits().front();
    std::string text = *exhibit.text;
    if (stripped) {
        if (!hasStrippedView(exhibit.language))
            fail(Cli::tr("Only C and C++ have a stripped view."));
        const std::string_view whole = text;
        StrippedView view = strippedViews({&whole, 1}, invocation.progress()).front();
        if (view.outcome != StripOutcome::Stripped)
            fail(Cli::tr("%1 has no stripped view: it is past the parser's limits.")
                     .arg(visibleText(exhibit.path)));
        text = std::move(view.text);
    }
    printBytes(visibleCode(QString::fromStdString(text)).toUtf8());
}

} // namespace ductus
