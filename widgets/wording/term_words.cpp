#include "term_words.h"

#include "number_words.h"
#include "words.h"

using namespace Qt::StringLiterals;

namespace ductus {

QString stageTitle(Stage stage) {
    switch (stage) {
    case Stage::Starting:
        return Words::tr("Starting");
    case Stage::Importing:
        return Words::tr("Importing exhibits");
    case Stage::Reading:
        return Words::tr("Reading files");
    case Stage::Stripping:
        return Words::tr("Stripping unused code");
    case Stage::Describing:
        return Words::tr("Describing style");
    case Stage::FittingTopics:
        return Words::tr("Fitting topics");
    case Stage::Scoring:
        return Words::tr("Comparing files");
    case Stage::Explaining:
        return Words::tr("Finding reasons");
    case Stage::Validating:
        return Words::tr("Measuring error rates");
    case Stage::Mapping:
        return Words::tr("Drawing the map");
    case Stage::Verifying:
        return Words::tr("Verifying the case");
    case Stage::Writing:
        return Words::tr("Writing");
    case Stage::Training:
        return Words::tr("Training");
    }
    return {};
}

QString roleTitle(Role role) {
    switch (role) {
    case Role::Known:
        return Words::tr("Known");
    case Role::Questioned:
        return Words::tr("Questioned");
    case Role::Base:
        return Words::tr("Base code");
    }
    return {};
}

QString languageTitle(Language language) {
    return language == Language::Other ? Words::tr("Other language")
                                       : QString::fromStdString(std::string(languageName(language)));
}

QString formatCodeKind(CodeKind kind) {
    switch (kind) {
    case CodeKind::Unspecified:
        return Words::tr("its own validation code");
    case CodeKind::Coursework:
        return Words::tr("coursework");
    case CodeKind::Contest:
        return Words::tr("contest code");
    case CodeKind::Repository:
        return Words::tr("colleagues' code in one repository");
    }
    return {};
}

QString viewTitle(CodeView view) {
    return view == CodeView::Raw ? Words::tr("Code as written") : Words::tr("Stripped code");
}

QString engineTitle(EngineKind engine) {
    switch (engine) {
    case EngineKind::Fused:
        return Words::tr("Fused");
    case EngineKind::Ngram:
        return Words::tr("N-gram");
    case EngineKind::Lstm:
        return u"LSTM"_s;
    case EngineKind::Lda:
        return u"LDA"_s;
    }
    return {};
}

QString engineDescription(EngineKind engine) {
    switch (engine) {
    case EngineKind::Fused:
        return Words::tr("Combines engines, and sets their scores against a reference population. "
                         "It alone is calibrated to give likelihood ratios.");
    case EngineKind::Ngram:
        return Words::tr("Compares short runs of characters, both common and rare. "
                         "Its score can be traced to lines of the code.");
    case EngineKind::Lstm:
        return Words::tr("A neural network that reads the characters of each line, then the lines of the "
                         "file, and was trained to place files by one author close together.");
    case EngineKind::Lda:
        return Words::tr("A topic model. It describes a file as a mixture of recurring patterns, "
                         "and compares the mixtures by their Hellinger distance.");
    }
    return {};
}

QString bandTitle(Band band) {
    switch (band) {
    case Band::Neutral:
        return Words::tr("No support");
    case Band::Weak:
        return Words::tr("Weak support");
    case Band::Moderate:
        return Words::tr("Moderate support");
    case Band::ModeratelyStrong:
        return Words::tr("Moderately strong support");
    case Band::Strong:
        return Words::tr("Strong support");
    }
    return {};
}

QString bandRange(Band band) {
    constexpr std::array<std::size_t, 6> limits{1, 2, 10, 100, 1'000, 10'000};
    const auto index = static_cast<std::size_t>(band);
    return Words::tr("%1 to %2").arg(countText(limits.at(index)), countText(limits.at(index + 1)));
}

QString conclusionTitle(Conclusion conclusion) {
    switch (conclusion) {
    case Conclusion::Unsupported:
        return Words::tr("Not supported");
    case Conclusion::Supported:
        return Words::tr("Supported");
    case Conclusion::Conflicting:
        return Words::tr("Conflicting");
    }
    return {};
}

QString noOpinionTitle(InconclusiveReason reason) {
    switch (reason) {
    case InconclusiveReason::None:
        break;
    case InconclusiveReason::TooShort:
        return Words::tr("Too short");
    case InconclusiveReason::Generated:
        return Words::tr("Generated code");
    case InconclusiveReason::Minified:
        return Words::tr("Minified code");
    case InconclusiveReason::OnlyBaseCode:
        return Words::tr("Only base code");
    case InconclusiveReason::DifferentLanguages:
        return Words::tr("Different languages");
    case InconclusiveReason::LanguageNotValidated:
        return Words::tr("Language not validated");
    case InconclusiveReason::NotCalibrated:
        return Words::tr("Not calibrated");
    case InconclusiveReason::Copying:
        return Words::tr("Near-copy");
    case InconclusiveReason::NoKnownFiles:
        return Words::tr("No known files");
    case InconclusiveReason::UnfamiliarCode:
        return Words::tr("Unfamiliar code");
    }
    return {};
}

QString noOpinionSentence(InconclusiveReason reason) {
    switch (reason) {
    case InconclusiveReason::None:
        break;
    case InconclusiveReason::TooShort:
        return Words::tr("There is too little code to show a style.");
    case InconclusiveReason::Generated:
        return Words::tr("The code says that a program generated it, so its style is not a person's.");
    case InconclusiveReason::Minified:
        return Words::tr("The code is minified: its layout and names are not a person's.");
    case InconclusiveReason::OnlyBaseCode:
        return Words::tr(
            "Nearly all of the code is base code or starter code, which does not count as style.");
    case InconclusiveReason::DifferentLanguages:
        return Words::tr("The files are in different programming languages, and comparing across languages "
                         "has not been validated.");
    case InconclusiveReason::LanguageNotValidated:
        return Words::tr("Ductus has not been validated on this programming language. Scores and ranks are "
                         "leads, not a weight of evidence.");
    case InconclusiveReason::NotCalibrated:
        return Words::tr(
            "These scores are not calibrated. Scores and ranks are leads, not a weight of evidence.");
    case InconclusiveReason::Copying:
        return Words::tr("The files are near-copies. That points to copying, but does not show who wrote the "
                         "code or who copied it.");
    case InconclusiveReason::NoKnownFiles:
        return Words::tr("There are no known files to compare with.");
    case InconclusiveReason::UnfamiliarCode:
        return Words::tr("The code is too unlike any on which the method was validated. Scores and ranks are "
                         "leads, not a weight of evidence.");
    }
    return {};
}

QString conflictSentence(Conflict conflict) {
    switch (conflict) {
    case Conflict::None:
        break;
    case Conflict::SharedPassages:
        return Words::tr("Passages shared word for word, which anyone could have pasted, point one way, and "
                         "the rest of the file does not bear them out.");
    case Conflict::RivalCandidate:
        return Words::tr("Another candidate is supported about as well.");
    }
    return {};
}

QString populationTitle(const Population& population) {
    const QString authors = countText(population.authors);
    switch (population.source) {
    case Population::Source::Shipped:
        return Words::tr("%1 of the model's training authors").arg(authors);
    case Population::Source::Projects:
        return Words::tr("%1 open-source projects, sampled for the model").arg(authors);
    case Population::Source::KnownAuthors:
        return population.builtInAuthorCount == 0
                   ? Words::tr("%1 known authors of this case").arg(authors)
                   : Words::tr("%1 known authors of this case, with %2 of the model's training authors")
                         .arg(authors, countText(population.builtInAuthorCount));
    case Population::Source::CaseFiles:
        return Words::tr("%1 files or submissions of this case, with %2 of the model's training authors")
            .arg(authors, countText(population.builtInAuthorCount));
    case Population::Source::LinkedGroups:
        return Words::tr("%1 groups of linked files in this case").arg(authors);
    }
    return {};
}

} // namespace ductus
