#include "average_linkage.h"
#include "disjoint_sets.h"
#include "questions.h"

#include <cmath>

namespace ductus {
namespace {

/// Near-copies are not linked by style, so their cells have no ratio.
Matrix linkRatios(const AnalysisContext& context, std::span<const std::size_t> rows,
                  std::span<const std::size_t> columns, Progress& progress) {
    const auto exhibits = [&](std::span<const std::size_t> files) {
        std::vector<ExhibitId> ids(files.size());
        std::ranges::transform(files, ids.begin(), [&](std::size_t file) { return context.exhibitId(file); });
        return ids;
    };
    return scoreBlock(context, exhibits(rows), exhibits(columns), progress).values;
}

/// Splits many files into sets that are small enough to cluster, along their strongest links.
std::vector<FileList> neighbourhoods(const AnalysisContext& context, const FileList& files,
                                     Progress& progress) {
    if (files.size() <= mostFilesClustered)
        return {files};
    constexpr std::size_t linksPerFile = 8;
    std::vector<std::tuple<float, std::size_t, std::size_t>> links;
    for (std::size_t first = 0; first < files.size(); first += rowsPerBlock) {
        const auto rows = std::span(files).subspan(first, std::min(rowsPerBlock, files.size() - first));
        const Matrix ratios = linkRatios(context, rows, files, progress);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::size_t before = links.size();
            for (std::size_t column = 0; column < files.size(); ++column)
                if (ratios(row, column) >= context.settings().threshold)
                    links.emplace_back(-ratios(row, column), first + row, column);
            std::sort(links.begin() + static_cast<std::ptrdiff_t>(before), links.end());
            links.resize(std::min(links.size(), before + linksPerFile));
        }
    }
    std::ranges::sort(links);
    DisjointSets sets(files.size());
    for (const auto& [strength, first, second] : links)
        if (sets.sizeOfSet(first) + sets.sizeOfSet(second) <= mostFilesClustered)
            sets.join(first, second);
    std::vector<FileList> members(files.size());
    for (std::size_t place = 0; place < files.size(); ++place)
        members[sets.leader(place)].push_back(files[place]);
    return members;
}

LinkedGroup groupOf(const AnalysisContext& context, const FileList& files,
                    std::span<const std::size_t> places, const Matrix& ratios) {
    LinkedGroup group{.weakestLog10Lr = std::numeric_limits<double>::max()};
    std::size_t pairs = 0;
    for (const std::size_t place : places) {
        group.files.push_back(context.exhibitId(files[place]));
        for (const std::size_t other : places) {
            if (other < place && !std::isnan(ratios(place, other))) {
                group.meanLog10Lr += ratios(place, other);
                group.weakestLog10Lr = std::min<double>(group.weakestLog10Lr, ratios(place, other));
                ++pairs;
            }
        }
    }
    group.meanLog10Lr /= static_cast<double>(std::max<std::size_t>(pairs, 1));
    return group;
}

std::vector<LinkedGroup> groupsAmong(const AnalysisContext& context, const FileList& files,
                                     Progress& progress) {
    std::vector<LinkedGroup> groups;
    if (files.size() < 2)
        return groups;
    const Matrix ratios = linkRatios(context, files, files, progress);
    const auto clusters =
        averageLinkage(ratios, progress).clusters(static_cast<float>(context.settings().threshold));
    std::vector<std::vector<std::size_t>> members(files.size());
    for (std::size_t place = 0; place < files.size(); ++place)
        members[clusters[place]].push_back(place);
    for (const auto& places : members)
        if (places.size() > 1)
            groups.push_back(groupOf(context, files, places, ratios));
    return groups;
}

} // namespace

Linking linkFiles(const AnalysisContext& context, Progress& progress) {
    Linking linking;
    const FileList files = context.selectUnits([](const PreparedFile& file) {
        return file.questioned() && file.usable() && file.language() != Language::Other;
    });
    if (files.size() > 1 && showsLikelihoodRatios(context)) {
        for (const FileList& some : neighbourhoods(context, files, progress))
            std::ranges::move(groupsAmong(context, some, progress), std::back_inserter(linking.groups));
        linking.population = context.scorer().getPopulation(context.file(files.front()).language(), progress);
    }
    std::ranges::stable_sort(linking.groups, std::greater{}, [](const LinkedGroup& group) {
        return std::pair(group.files.size(), group.meanLog10Lr);
    });

    std::vector<bool> linked(context.files().size());
    for (const LinkedGroup& group : linking.groups)
        for (const ExhibitId file : group.files)
            linked[context.require(file)] = true;
    for (const std::size_t file : context.selectUnits(&PreparedFile::questioned))
        if (!linked[file])
            linking.unlinked.push_back(context.exhibitId(file));
    return linking;
}

} // namespace ductus
