#include "finding_names.h"
#include "finding_words.h"
#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "term_words.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

void writeProcedure(Typesetter& page) {
    page.subsection(Report::tr("How style was measured"));
    page.paragraph(Report::tr("Base code, starter code that several authors share, generated code, licence "
                              "notices and comments that "
                              "give a name or address were taken out, and names in other comments were "
                              "masked. Encoding and line ends "
                              "play no part. What other people's solutions to the same assignment share was "
                              "subtracted. What remained "
                              "was scored by these engines."));
    std::vector<QStringList> rows;
    rows.reserve(allEngines.size());
    for (const EngineKind engine : allEngines)
        rows.push_back({engineTitle(engine), engineDescription(engine)});
    page.table({{{}, 1, Qt::AlignLeft, Type::CellHead}, {{}, 6}}, rows);
    page.paragraph(Report::tr(
        "The fused score becomes a likelihood ratio through a calibration on authors who were not used in "
        "training, which allows for the amount and the kind of code. Ratios are held within what that "
        "data can support, and never pass 10,000 either way. Near-copies get no ratio: copied text does "
        "not show who wrote it."));
}

void writeFigures(Typesetter& page, const std::vector<EngineValidation>& engines) {
    std::vector<QStringList> rows;
    const bool ranked = engines.front().rank1.has_value();
    rows.reserve(engines.size());
    for (const EngineValidation& engine : engines)
        rows.push_back({engineTitle(engine.engine), percentText(engine.equalErrorRate),
                        scoreText(engine.areaUnderCurve, 3),
                        engine.rank1 ? percentText(*engine.rank1) : QString(),
                        engine.rank3 ? percentText(*engine.rank3) : QString()});
    std::vector<Column> columns{
        {Report::tr("Engine"), 2}, {Report::tr("Equal error rate (EER)"), 4}, {u"AUC"_s, 4}};
    if (ranked)
        columns.insert(columns.end(), {{Report::tr("Own author first"), 2, Qt::AlignRight},
                                       {Report::tr("In first three"), 2, Qt::AlignRight}});
    page.table(columns, rows);

    for (const EngineValidation& engine : engines)
        if (const std::optional<CalibrationFigures>& figures = engine.calibration)
            page.table({{{}, 2}, {{}, 1, Qt::AlignRight}},
                       {{Report::tr("False links: different authors, yet a ratio of %1 or more")
                             .arg(ratioText(figures->linkThreshold)),
                         percentText(figures->falseLinks)},
                        {Report::tr("False exclusions: the same author, yet a ratio of %1 or less")
                             .arg(ratioText(figures->exclusionThreshold)),
                         percentText(figures->falseExclusions)},
                        {Report::tr("Cost of the ratios (Cllr; 0 is perfect, 1 is no help)"),
                         scoreText(figures->cllr)},
                        {Report::tr("Lowest Cllr that any calibration could reach"),
                         scoreText(figures->minimumCllr)}});
}

QString trialsSentence(const EngineValidation& engine) {
    return Report::
        tr("That gave %1 same-author and %2 different-author comparisons among %3 authors. Brackets hold 95% "
           "intervals from resampling authors.")
            .arg(countText(engine.sameAuthorTrials), countText(engine.differentAuthorTrials),
                 countText(engine.authors));
}

void writeModelValidation(Typesetter& page, const ModelValidation& validation) {
    page.subsection(Report::tr("Error rates of the model on %1").arg(formatCodeKind(validation.kind)));
    page.paragraph(formatValidationBasis(validation) + u' ' + trialsSentence(validation.figures));
    writeFigures(page, {validation.figures});
    page.figure(
        {detFigure({validation.figures}, page.progress()),
         tippettFigure(validation.figures, page.progress())},
        Report::tr(
            "The model on %1. Left, the DET curve: the two errors at each threshold; lower left is better. "
            "Right, the Tippett plot: how often each likelihood ratio is reached.")
            .arg(formatCodeKind(validation.kind)));
}

void writeCaseValidation(Typesetter& page, const CaseValidation& validation) {
    page.subsection(Report::tr("Error rates on this case"));
    if (validation.engines.empty()) {
        page.paragraph(Report::tr("The case has too few known files to measure error rates on it."));
        return;
    }
    const EngineValidation& first = validation.engines.front();
    QString text =
        Report::tr("%1 known files were compared with each author's known files, the file itself left out.")
            .arg(countText(validation.files)) +
        u' ' + trialsSentence(first);
    if (validation.copiesLeftOut > 0)
        text += u' ' + Report::tr("Copies left out: %1.").arg(countText(validation.copiesLeftOut));
    if (first.authors < 30)
        text += u' ' + Report::tr("With so few authors these figures are rough, and finding no errors does "
                                  "not show that there are none.");
    page.paragraph(text);
    writeFigures(page, validation.engines);
    page.figure({rocFigure(validation.engines, page.progress()),
                 first.calibration ? tippettFigure(first, page.progress())
                                   : detFigure(validation.engines, page.progress())},
                first.calibration ? Report::tr("This case. Left, the ROC curve of each engine; upper left is "
                                               "better. Right, the Tippett plot.")
                                  : Report::tr("This case. Left, the ROC curve of each engine; upper left is "
                                               "better. Right, the DET curves."));
}

void writeProvenance(Typesetter& page, const Provenance& provenance) {
    page.subsection(Report::tr("What it takes to repeat the analysis"));
    const AnalysisSettings& settings = provenance.settings;
    const LdaSettings& lda = settings.scoring.lda;
    const bool shipped = settings.scoring.population == PopulationChoice::Shipped;
    std::vector<QStringList> rows{
        {Report::tr("Program"), u"Ductus "_s + visibleText(provenance.version)},
        {Report::tr("Settings"),
         u"engine=%1 view=%2 population=%3 threshold=%4 seed=%5 by=%6 starter-code=%7 unmask=%8"_s
             .arg(QString::fromStdString(std::string(engineName(settings.engine))),
                  settings.view == CodeView::Raw ? u"raw"_s : u"stripped"_s,
                  shipped ? u"shipped"_s : u"automatic"_s)
             .arg(settings.threshold)
             .arg(settings.seed)
             .arg(QString::fromUtf8(QByteArrayView(nameOf(settings.unit))),
                  QString::fromUtf8(QByteArrayView(nameOf(settings.starterCode))),
                  visibleText(settings.unmaskedPassages.join(u',')))},
        {settings.scoring.topicsPerFile ? u"LDAH-M"_s : u"LDAH-S"_s,
         u"words=%1 topics=%2 alpha=%3 beta=%4 iterations=%5 seed=%6"_s
             .arg(QString::fromStdString(std::string(ldaWordsName(lda.words))))
             .arg(lda.topics)
             .arg(lda.alpha)
             .arg(lda.beta)
             .arg(lda.iterations)
             .arg(lda.seed)},
        {Report::tr("Fingerprint of the evidence"), provenance.evidenceFingerprint}};
    for (const ModelHash& model : provenance.models)
        rows.push_back({visibleText(QFileInfo(model.file).fileName()), model.sha256});
    page.table({{{}, 1}, {{}, 2, Qt::AlignLeft, Type::Code}}, rows);
}

} // namespace

void writeMethods(ReportDraft& draft) {
    Typesetter& page = draft.page;
    page.section(Report::tr("Methods and error rates"));
    writeProcedure(page);
    if (draft.findings.provenance.settings.view == CodeView::Stripped)
        page.paragraph(Report::tr("Where a file has a stripped view, that was read: unused code was removed "
                                  "and macros were expanded."));
    if (draft.findings.validation && draft.findings.search.candidates > 0)
        writeCaseValidation(page, *draft.findings.validation);
    for (const ModelValidation& validation : draft.findings.modelValidation)
        writeModelValidation(page, validation);
    if (draft.findings.modelValidation.empty())
        page.paragraph(Report::tr("No error rates of the model are available for this analysis."));
    writeProvenance(page, draft.findings.provenance);
}

} // namespace ductus
