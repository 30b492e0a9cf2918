#include "ldah.h"

#include "hellinger.h"
#include "parallel.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace ductus {

namespace {

/// Adds in doubles, so that the order of the files doesn't show in the result.
void poolTopicCounts(const Matrix& counts, std::span<const std::size_t> files,
                     std::optional<std::size_t> leftOut, std::span<float> pooled) {
    for (std::size_t topic = 0; topic < pooled.size(); ++topic) {
        double sum = 0;
        for (const std::size_t file : files)
            if (file != leftOut)
                sum += counts(file, topic);
        pooled[topic] = static_cast<float>(sum);
    }
}

} // namespace

TopicFit fitLdah(std::span<const std::string_view> knownTexts, std::span<const std::size_t> authors,
                 LdahVariant variant, const LdaSettings& settings, Progress& progress) {
    if (variant == LdahVariant::Single)
        return TopicModel::fit(knownTexts, authors, settings, progress);
    std::vector<std::size_t> files(knownTexts.size());
    std::iota(files.begin(), files.end(), 0);
    return TopicModel::fit(knownTexts, files, settings, progress);
}

LdahCandidates::LdahCandidates(Matrix knownCounts, std::vector<std::size_t> authors, LdahVariant variant,
                               double alpha)
    : knownCounts_(std::move(knownCounts)), authors_(std::move(authors)), variant_(variant), alpha_(alpha) {
    for (std::size_t file = 0; file < authors_.size(); ++file) {
        filesOf_.resize(std::max(filesOf_.size(), authors_[file] + 1));
        filesOf_[authors_[file]].push_back(file);
    }
    if (variant_ == LdahVariant::Multi) {
        documentRoots_ = rootMixtures(knownCounts_, alpha_);
        return;
    }
    Matrix pooled(filesOf_.size(), knownCounts_.columns());
    for (std::size_t author = 0; author < filesOf_.size(); ++author)
        poolTopicCounts(knownCounts_, filesOf_[author], std::nullopt, pooled.row(author));
    documentRoots_ = rootMixtures(std::move(pooled), alpha_);
}

Matrix LdahCandidates::scores(const Matrix& topicCounts,
                              std::span<const std::optional<std::size_t>> leftOut) const {
    const Matrix roots = rootMixtures(topicCounts, alpha_);
    Matrix result(roots.rows(), filesOf_.size());
    parallelFor(roots.rows(), [&](std::size_t row) {
        for (std::size_t author = 0; author < filesOf_.size(); ++author)
            result(row, author) =
                scoreWithout(roots.row(row), author, leftOut.empty() ? std::nullopt : leftOut[row]);
    });
    return result;
}

float LdahCandidates::scoreWithout(std::span<const float> root, std::size_t author,
                                   std::optional<std::size_t> leftOut) const {
    const bool ownSet = leftOut && authors_[*leftOut] == author;
    const std::size_t files = filesOf_[author].size() - (ownSet ? 1 : 0);
    if (files == 0)
        return std::numeric_limits<float>::quiet_NaN();
    if (variant_ == LdahVariant::Multi) {
        double distances = 0;
        for (const std::size_t file : filesOf_[author])
            if (file != leftOut)
                distances += hellingerDistance(root, documentRoots_.row(file));
        return static_cast<float>(1 - distances / static_cast<double>(files));
    }
    if (!ownSet)
        return 1 - hellingerDistance(root, documentRoots_.row(author));
    Matrix rest(1, knownCounts_.columns());
    poolTopicCounts(knownCounts_, filesOf_[author], leftOut, rest.row(0));
    return 1 - hellingerDistance(root, rootMixtures(std::move(rest), alpha_).row(0));
}

} // namespace ductus
