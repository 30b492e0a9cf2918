#include "average_linkage.h"
#include "questions.h"
#include "shared_text_scorer.h"
#include "tsne.h"

#include <cmath>
#include <limits>
#include <ranges>

namespace ductus {
namespace {

constexpr float noScore = std::numeric_limits<float>::quiet_NaN();
constexpr std::size_t mostFilesInStoredMatrix = 300;
constexpr std::size_t filesPerAuthorInMatrix = 12;
constexpr std::size_t mostMapPoints = 12'000;

/// The usable files among some exhibits, and the index of each in that list.
struct Axis {
    FileList files;
    std::vector<std::size_t> indices;
};

Axis selectUsableFiles(const AnalysisContext& context, std::span<const ExhibitId> exhibits) {
    Axis axis;
    for (std::size_t index = 0; index < exhibits.size(); ++index) {
        if (const auto file = context.find(exhibits[index]); file && context.file(*file).usable()) {
            axis.files.push_back(*file);
            axis.indices.push_back(index);
        }
    }
    return axis;
}

float getCellValue(const TrialScore& trial, bool isRatio) {
    return isRatio ? trial.log10Lr.value_or(noScore) : trial.score;
}

/// Where a ratio of 10 or more rests on text that both units have, puts the ratio without shared text in its
/// place, or no opinion if that does not favour one author.
void discountSharedText(const AnalysisContext& context, const FileList& rows, const FileList& columns,
                        Scores& scores, Progress& progress) {
    constexpr float minCheckedLog10Lr = 1;
    std::vector<std::vector<std::size_t>> suspectColumns(rows.size());
    const SharedTextScorer* sharedText = nullptr;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (scores[row, column].log10Lr.value_or(0) < minCheckedLog10Lr)
                continue;
            sharedText = sharedText != nullptr ? sharedText : &context.getSharedTextScorer(progress);
            if (sharedText->shareText(rows[row], columns[column]))
                suspectColumns[row].push_back(column);
        }
    }
    std::vector<std::size_t> suspectRows;
    FileList suspectUnits;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!suspectColumns[row].empty()) {
            suspectRows.push_back(row);
            suspectUnits.push_back(rows[row]);
        }
    }
    if (suspectRows.empty())
        return;
    const Scores remainders = sharedText->scoreWithoutSharedText(suspectUnits, columns, progress);
    for (const auto [index, row] : std::views::enumerate(suspectRows)) {
        for (const std::size_t column : suspectColumns[row]) {
            const std::optional<double> without = roundLog10Lr(remainders[index, column]);
            if (context.getDecisionRule().restsOnSharedText(*scores[row, column].log10Lr, without))
                scores[row, column].log10Lr = without > 0 ? remainders[index, column].log10Lr
                                                          : std::unexpected(InconclusiveReason::Copying);
        }
    }
}

Matrix meanScoresByAuthor(const AnalysisContext& context, bool ratios, Progress& progress) {
    const std::size_t authors = context.authorCount();
    FileList files;
    for (std::size_t author = 0; author < authors; ++author) {
        FileList own = context.filesBy(author);
        std::erase_if(own, [&](std::size_t file) {
            return context.isRepresentedByOther(file) || context.copies(progress).knownCopy[file];
        });
        std::ranges::copy(context.drawFiles(own, filesPerAuthorInMatrix), std::back_inserter(files));
    }
    Matrix means(authors, authors);
    Matrix counts(authors, authors);
    context.forEachCandidateRow(context.settings().engine, files, progress, [&](std::size_t file, auto row) {
        const std::size_t own = context.file(file).author.value_or(0);
        for (std::size_t other = 0; other < authors; ++other) {
            const float value = getCellValue(row[other], ratios);
            const auto [low, high] = std::minmax(own, other);
            means(high, low) += std::isnan(value) ? 0 : value;
            counts(high, low) += std::isnan(value) ? 0 : 1;
        }
    });
    for (std::size_t high = 0; high < authors; ++high)
        for (std::size_t low = 0; low <= high; ++low)
            means(low, high) = means(high, low) =
                counts(high, low) > 0 ? means(high, low) / counts(high, low) : noScore;
    return means;
}

std::vector<std::size_t> clusterOrder(const Matrix& similarities, const Progress& progress) {
    float lowest = 0;
    for (const float value : similarities.values())
        lowest = std::fmin(lowest, value);
    return averageLinkage(similarities, progress, lowest).leafOrder();
}

} // namespace

bool showsLikelihoodRatios(const AnalysisContext& context) {
    return context.settings().engine == EngineKind::Fused && context.models()->isCalibrated() &&
           std::ranges::any_of(context.files(),
                               [](const PreparedFile& file) { return file.language() != Language::Other; });
}

ScoreBlock scoreBlock(const AnalysisContext& context, std::span<const ExhibitId> rows,
                      std::span<const ExhibitId> columns, Progress& progress) {
    ScoreBlock block{Matrix(rows.size(), columns.size(), noScore), showsLikelihoodRatios(context)};
    const Axis down = selectUsableFiles(context, rows);
    const Axis across = selectUsableFiles(context, columns);
    if (across.files.empty())
        return block;
    const std::vector<SampleSet> columnSets = context.getSampleSets(across.files);
    for (std::size_t first = 0; first < down.files.size(); first += rowsPerBlock) {
        const auto units = down.files | std::views::drop(first) | std::views::take(rowsPerBlock) |
                           std::ranges::to<FileList>();
        Scores scores = context.scorer().scorePairs(context.settings().engine, context.getSampleSets(units),
                                                    columnSets, progress);
        if (block.likelihoodRatios) {
            const CopyGroups& copies = context.copies(progress);
            for (std::size_t row = 0; row < units.size(); ++row)
                for (std::size_t column = 0; column < across.files.size(); ++column)
                    if (copies.areCopies(context.getUnitFiles(units[row]),
                                         context.getUnitFiles(across.files[column])))
                        scores[row, column].log10Lr = std::unexpected(InconclusiveReason::Copying);
            discountSharedText(context, units, across.files, scores, progress);
        }
        for (std::size_t row = 0; row < units.size(); ++row)
            for (std::size_t column = 0; column < across.files.size(); ++column)
                block.values(down.indices[first + row], across.indices[column]) =
                    getCellValue(scores[row, column], block.likelihoodRatios);
    }
    return block;
}

AuthorMatrix authorMatrix(const AnalysisContext& context, Progress& progress) {
    const std::size_t authors = context.authorCount();
    AuthorMatrix matrix{.scores = {Matrix(authors, authors), showsLikelihoodRatios(context)}};
    if (authors == 0)
        return matrix;
    const Matrix means = meanScoresByAuthor(context, matrix.scores.likelihoodRatios, progress);
    const std::vector<std::size_t> order = clusterOrder(means, progress);
    for (std::size_t row = 0; row < authors; ++row) {
        matrix.authors.push_back(context.authorName(order[row]));
        for (std::size_t column = 0; column < authors; ++column)
            matrix.scores.values(row, column) = means(order[row], order[column]);
    }
    return matrix;
}

FileMatrix fileMatrix(const AnalysisContext& context, const QStringList& authorOrder, Progress& progress) {
    FileMatrix matrix{.scores = {.likelihoodRatios = showsLikelihoodRatios(context)}};
    for (const QString& author : authorOrder)
        for (const std::size_t file :
             context.filesBy(static_cast<std::size_t>(context.authors().indexOf(author))))
            if (!context.isRepresentedByOther(file))
                matrix.files.push_back(context.exhibitId(file));

    std::vector<ExhibitId> questioned;
    for (const std::size_t file :
         context.selectUnits([](const auto& some) { return some.questioned() && some.usable(); }))
        questioned.push_back(context.exhibitId(file));
    if (questioned.size() > 2 && questioned.size() <= mostFilesClustered) {
        for (const std::size_t place :
             clusterOrder(scoreBlock(context, questioned, questioned, progress).values, progress))
            matrix.files.push_back(questioned[place]);
    } else {
        std::ranges::copy(questioned, std::back_inserter(matrix.files));
    }
    if (matrix.files.size() <= mostFilesInStoredMatrix)
        matrix.scores = scoreBlock(context, matrix.files, matrix.files, progress);
    return matrix;
}

StyleMap styleMap(const AnalysisContext& context, Progress& progress) {
    StyleMap map{.engine = context.settings().engine};
    FileList files;
    for (const std::size_t unit : context.selectUnits(&PreparedFile::usable))
        files.append_range(context.getUnitFiles(unit));
    std::ranges::sort(files);
    files = context.drawFiles(std::move(files), mostMapPoints);
    if (files.empty())
        return map;
    std::vector<std::size_t> samples;
    for (const std::size_t file : files)
        samples.push_back(context.file(file).sample.value());
    const Matrix descriptors = context.scorer().getDescriptors(map.engine, progress).selectRows(samples);
    const Matrix points = tsne(descriptors, progress, {.seed = context.settings().seed}).points;
    for (std::size_t row = 0; row < files.size(); ++row)
        map.points.push_back({context.exhibitId(files[row]), points(row, 0), points(row, 1)});
    return map;
}

} // namespace ductus
