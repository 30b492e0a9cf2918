#include "analysis_options.h"

#include "analysis.h"
#include "finding_names.h"
#include "findings_export.h"
#include "invocation.h"
#include "project.h"

#include <QFile>
#include <QFileInfo>

namespace ductus {
namespace {

constexpr std::size_t largestSeed = 4'294'967'295;

template <typename Enum>
QStringList optionNames() {
    QStringList names;
    for (const std::string_view name : namesOf<Enum>())
        names.push_back(QString::fromLatin1(name.data(), std::ssize(name)));
    return names;
}

template <typename Enum>
void readChoice(const Invocation& invocation, const QString& option, Enum& value) {
    value =
        static_cast<Enum>(invocation.choice(option, optionNames<Enum>(), static_cast<std::size_t>(value)));
}

Provenance earlierProvenance(const QString& path) {
    if (Project::isProjectFile(path)) {
        Progress unwatched;
        if (const auto findings = storedFindings(*Project::open(path, unwatched)))
            return findings->provenance;
        fail(Cli::tr("%1 holds no findings to repeat.").arg(path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Cli::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    if (const auto provenance = provenanceFromJson(file.readAll()))
        return *provenance;
    fail(Cli::tr("%1 holds no findings to repeat.").arg(path));
}

void readLdaOptions(const Invocation& invocation, ScoringSettings& scoring) {
    LdaSettings& lda = scoring.lda;
    readChoice(invocation, "lda-words", lda.words);
    scoring.topicsPerFile =
        invocation.choice("lda-variant", {"single", "multi"}, scoring.topicsPerFile ? 1 : 0) == 1;
    lda.topics =
        invocation.count("lda-topics", LdaSettings::leastTopics, LdaSettings::mostTopics, lda.topics);
    lda.alpha = invocation.number("lda-alpha", LdaSettings::leastPrior, LdaSettings::mostPrior, lda.alpha);
    lda.beta = invocation.number("lda-beta", LdaSettings::leastPrior, LdaSettings::mostPrior, lda.beta);
    lda.iterations = invocation.count("lda-iterations", 1, LdaSettings::mostIterations, lda.iterations);
    lda.seed = invocation.count("seed", 0, largestSeed, lda.seed);
}

} // namespace

void addAnalysisOptions(Invocation& invocation) {
    const AnalysisSettings usual;
    const LdaSettings& lda = usual.scoring.lda;
    invocation.addOption(
        "engine", Cli::tr("fused (the default), ngram, lstm or lda. Only fused gives likelihood ratios."),
        "name");
    invocation.addOption("model", Cli::tr("A model file, or a folder of them, in place of the shipped ones."),
                         "path");
    invocation.addOption("view", Cli::tr("raw (the default), or stripped: C and C++ without unused code."),
                         "view");
    invocation.addOption("population",
                         Cli::tr("automatic (the case, blended with the shipped one) or shipped."), "choice");
    invocation.addOption(
        "threshold", Cli::tr("The log10 likelihood ratio that counts as support (%1).").arg(usual.threshold),
        "number");
    invocation.addOption("by", Cli::tr("file (the default), or submission: one finding for each directory."),
                         "unit");
    invocation.addOption(
        "starter-code",
        Cli::tr("automatic (the default) also masks text that several authors share; declared "
                "masks only base code."),
        "choice");
    invocation.addOption("unmask",
                         Cli::tr("Starter passages that count as style, by their ids, with commas."), "ids");
    invocation.addOption("seed", Cli::tr("For LDA, the map and resampling (%1).").arg(usual.seed), "number");
    invocation.addOption(
        "repeat", Cli::tr("Take the settings of earlier findings, from their JSON file or project."), "file");
    invocation.addOption("lda-words",
                         Cli::tr("raw, punctuation or nesting (%1).")
                             .arg(optionNames<LdaWords>().at(static_cast<int>(lda.words))),
                         "words");
    invocation.addOption("lda-variant", Cli::tr("single (LDAH-S, the default) or multi (LDAH-M)."),
                         "variant");
    invocation.addOption("lda-topics", Cli::tr("The number of topics, K (%1).").arg(lda.topics), "number");
    invocation.addOption("lda-alpha", Cli::tr("The prior on a document's topics (%1).").arg(lda.alpha),
                         "number");
    invocation.addOption("lda-beta", Cli::tr("The prior on a topic's words (%1).").arg(lda.beta), "number");
    invocation.addOption("lda-iterations", Cli::tr("Sweeps of the Gibbs sampler (%1).").arg(lda.iterations),
                         "number");
}

AnalysisChoices readAnalysisOptions(const Invocation& invocation) {
    AnalysisChoices choices;
    AnalysisSettings& settings = choices.settings;
    if (invocation.has("repeat"))
        settings = choices.repeated.emplace(earlierProvenance(invocation.value("repeat"))).settings;
    readChoice(invocation, "engine", settings.engine);
    readChoice(invocation, "view", settings.view);
    readChoice(invocation, "population", settings.scoring.population);
    readChoice(invocation, "by", settings.unit);
    readChoice(invocation, "starter-code", settings.starterCode);
    if (invocation.has("unmask"))
        settings.unmaskedPassages = invocation.value("unmask").split(u',', Qt::SkipEmptyParts);
    settings.threshold = invocation.number("threshold", 1, 4, settings.threshold);
    settings.seed = invocation.count("seed", 0, largestSeed, settings.seed);
    readLdaOptions(invocation, settings.scoring);

    const QString model = invocation.value("model");
    if (invocation.has("model") && !QFileInfo::exists(model))
        fail(Cli::tr("The model %1 does not exist.").arg(model));
    choices.models = std::make_shared<const Models>(std::filesystem::path(model.toStdU16String()));
    if (invocation.has("model") && settings.engine == EngineKind::Fused && !choices.models->isCalibrated())
        warn(Cli::tr(
                 "%1 has no calibration that fits its networks and this version, so it gives scores but no "
                 "likelihood ratios. With the networks in a folder DIRECTORY, renew it by: ductus-cli train "
                 "SET "
                 "--validation SET --calibrate-only --out DIRECTORY")
                 .arg(model));
    return choices;
}

} // namespace ductus
