// Repeats the experiments of Sasi Kiran and Sai Srinivas (2016) on seeded draws of authors from a set.

#include "benchmark_set.h"
#include "error.h"
#include "ldah.h"
#include "parallel.h"
#include "random.h"

#include <QCommandLineParser>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>

using namespace ductus;

namespace {

struct Experiment {
    LdaSettings settings;
    LdahVariant variant = LdahVariant::Single;
    QString published;
};

struct Protocol {
    std::size_t authors;
    std::size_t questioned;
    std::size_t leastLines;
};

/// A case drawn from the set.
struct Draw {
    std::vector<std::string_view> known;
    std::vector<std::size_t> knownAuthors;
    std::vector<std::string_view> questioned;
    std::vector<std::size_t> questionedAuthors;
};

using AuthorTexts = std::vector<std::vector<std::string>>;

std::vector<Experiment> publishedExperiments() {
    const auto report = [](std::size_t topics, double alpha, double beta, const char* published,
                           LdaWords words = LdaWords::Punctuation,
                           LdahVariant variant = LdahVariant::Single) {
        return Experiment{{words, topics, alpha, beta, 2000}, variant, published};
    };
    return {report(5, 0.5, 0.1, "28.8"),
            report(10, 0.5, 0.1, "55.9"),
            report(12, 0.5, 0.1, "66.1"),
            report(15, 0.5, 0.1, "57.6"),
            report(20, 0.5, 0.1, "49.1"),
            report(50, 0.5, 0.1, "54.2"),
            report(100, 0.5, 0.1, "50.8"),
            report(12, 0.01, 0.1, "67.8"),
            report(12, 10, 0.1, "28.8"),
            report(12, 0.5, 0.01, "64.4"),
            report(12, 0.5, 10, "16.9"),
            report(12, 0.5, 0.1, "", LdaWords::Raw),
            report(12, 0.5, 0.1, "", LdaWords::Nesting),
            report(12, 0.5, 0.1, "", LdaWords::Punctuation, LdahVariant::Multi),
            {.published = "(the defaults)"}};
}

Experiment parseExperiment(const QString& text) {
    const QStringList parts = text.split(',');
    const std::optional<LdaWords> words = ldaWordsNamed(parts.front().toStdString());
    if (parts.size() != 6 || !words || (parts[1] != "S" && parts[1] != "M"))
        throw Error("--try takes WORDS,S|M,K,ALPHA,BETA,ITERATIONS, such as punctuation,S,12,0.5,0.1,2000.");
    return {{*words, parts[2].toUInt(), parts[3].toDouble(), parts[4].toDouble(), parts[5].toUInt()},
            parts[1] == "S" ? LdahVariant::Single : LdahVariant::Multi};
}

AuthorTexts readEligibleAuthors(const QString& folder, const Protocol& protocol) {
    const std::vector<BenchmarkFile> files = listBenchmarkSet(folder);
    AuthorTexts authors(files.back().author + 1);
    std::vector<std::size_t> lines(authors.size());
    for (const BenchmarkFile& file : files) {
        authors[file.author].push_back(file.style().text);
        lines[file.author] += static_cast<std::size_t>(std::ranges::count(file.bytes(), '\n'));
    }
    for (std::size_t author = 0; author < authors.size(); ++author)
        if (lines[author] < protocol.leastLines)
            authors[author].clear();
    std::erase_if(authors, [](const auto& texts) { return texts.size() < 2; });
    if (authors.size() < protocol.authors)
        throw Error("Only " + std::to_string(authors.size()) + " authors of the set have enough lines.");
    return authors;
}

/// The authors give questioned files in turn, so that a prolific one can't carry the figure. Each keeps at
/// least half of their files as known.
Draw drawCase(const AuthorTexts& authors, const Protocol& protocol, Random random) {
    std::vector<std::vector<std::string_view>> pools;
    for (const auto& texts : authors)
        pools.emplace_back(texts.begin(), texts.end());
    random.shuffle(pools);
    pools.resize(protocol.authors);
    for (auto& pool : pools)
        random.shuffle(pool);
    const std::size_t turns =
        std::ranges::max(pools, {}, [](const auto& pool) { return pool.size(); }).size();
    Draw draw;
    for (std::size_t turn = 0; turn < turns; ++turn)
        for (std::size_t author = 0; author < pools.size(); ++author) {
            if (turn >= pools[author].size())
                continue;
            const bool questioned =
                draw.questioned.size() < protocol.questioned && turn < pools[author].size() / 2;
            (questioned ? draw.questioned : draw.known).push_back(pools[author][turn]);
            (questioned ? draw.questionedAuthors : draw.knownAuthors).push_back(author);
        }
    return draw;
}

double percentRight(const Draw& draw, const Experiment& experiment) {
    Progress progress;
    const TopicModel model =
        fitLdah(draw.known, draw.knownAuthors, experiment.variant, experiment.settings, progress).model;
    const LdahCandidates candidates(model.infer(draw.known, progress), draw.knownAuthors, experiment.variant,
                                    experiment.settings.alpha);
    const Matrix scores = candidates.scores(model.infer(draw.questioned, progress));
    double right = 0;
    for (std::size_t file = 0; file < scores.rows(); ++file) {
        const float own = scores(file, draw.questionedAuthors[file]);
        right +=
            std::ranges::count_if(scores.row(file), [own](float score) { return score >= own; }) == 1 ? 1 : 0;
    }
    return 100 * right / static_cast<double>(scores.rows());
}

QString tableRow(const Experiment& experiment, const std::vector<Draw>& draws) {
    std::vector<double> accuracies(draws.size());
    parallelFor(draws.size(),
                [&](std::size_t draw) { accuracies[draw] = percentRight(draws[draw], experiment); });
    const double mean = std::reduce(accuracies.begin(), accuracies.end()) / static_cast<double>(draws.size());
    const auto [least, most] = std::ranges::minmax(accuracies);
    const LdaSettings& settings = experiment.settings;
    const QStringList cells{QString::fromStdString(std::string(ldaWordsName(settings.words))),
                            experiment.variant == LdahVariant::Single ? "LDAH-S" : "LDAH-M",
                            QString::number(settings.topics),
                            QString::number(settings.alpha),
                            QString::number(settings.beta),
                            QString::number(settings.iterations),
                            QString::number(mean, 'f', 1),
                            QString::number(least, 'f', 1) + " to " + QString::number(most, 'f', 1),
                            experiment.published};
    return "| " + cells.join(" | ") + " |";
}

void study(const QCommandLineParser& parser) {
    const Protocol protocol{positiveCount(parser.value("authors")), positiveCount(parser.value("questioned")),
                            positiveCount(parser.value("lines"))};
    const std::size_t drawCount = positiveCount(parser.value("draws"));
    std::vector<Experiment> experiments;
    std::ranges::transform(parser.values("try"), std::back_inserter(experiments), parseExperiment);
    if (experiments.empty())
        experiments = publishedExperiments();
    const AuthorTexts authors = readEligibleAuthors(parser.positionalArguments().front(), protocol);
    std::vector<Draw> draws;
    std::size_t questioned = 0;
    for (std::uint64_t seed = 1; seed <= drawCount; ++seed) {
        draws.push_back(drawCase(authors, protocol, Random(seed)));
        questioned += draws.back().questioned.size();
    }
    std::cout << drawCount << " draws of " << protocol.authors << " from " << authors.size() << " authors, "
              << questioned << " questioned files in all\n\n"
              << "| words | method | K | alpha | beta | iterations | rank-1, % | range | published |\n"
              << "|---|---|---|---|---|---|---|---|---|\n";
    for (const Experiment& experiment : experiments)
        std::cout << tableRow(experiment, draws).toStdString() << '\n' << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints LDA's attribution accuracy beside the published values.");
    parser.addHelpOption();
    parser.addPositionalArgument("SET", "A folder of AUTHOR/FILE.");
    parser.addOptions({{"authors", "Authors in a draw.", "N", "7"},
                       {"questioned", "Questioned files in a draw.", "N", "59"},
                       {"lines", "Lines that an author must have.", "N", "2000"},
                       {"draws", "Draws, seeded from 1 up.", "N", "10"},
                       {"try", "Settings to try in place of the tables; may be repeated.",
                        "WORDS,S|M,K,ALPHA,BETA,ITERATIONS"}});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);
    return exitStatusOf([&] { study(parser); });
}
