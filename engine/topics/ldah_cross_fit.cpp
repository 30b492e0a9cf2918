#include "ldah_cross_fit.h"

#include "hashing.h"

#include <algorithm>
#include <map>

namespace ductus {

LdahCrossFit::LdahCrossFit(std::vector<std::string_view> knownTexts, std::vector<std::size_t> authors,
                           LdahVariant variant, const LdaSettings& settings)
    : knownTexts_(std::move(knownTexts)), authors_(std::move(authors)), variant_(variant),
      settings_(settings), foldOf_(authors_.size()) {
    // Dealt by content: each author's files spread evenly, copies stay together, and order plays no part.
    std::map<std::size_t, std::map<std::uint64_t, std::vector<std::size_t>>> filesOfAuthor;
    for (std::size_t file = 0; file < authors_.size(); ++file)
        filesOfAuthor[authors_[file]][stableHash(knownTexts_[file], settings_.seed)].push_back(file);
    for (const auto& [author, byContent] : filesOfAuthor) {
        std::size_t fold = byContent.begin()->first % foldCount;
        for (const auto& [content, copies] : byContent) {
            for (const std::size_t file : copies)
                foldOf_[file] = fold;
            fold = (fold + 1) % foldCount;
        }
    }
}

const LdahCrossFit::Fold& LdahCrossFit::fitted(std::size_t fold, Progress& progress) const {
    const std::scoped_lock lock(fitting_);
    std::optional<Fold>& result = folds_.at(fold);
    if (result)
        return *result;
    std::vector<std::string_view> texts;
    std::vector<std::size_t> authors;
    for (std::size_t file = 0; file < authors_.size(); ++file)
        if (foldOf_[file] != fold) {
            texts.push_back(knownTexts_[file]);
            authors.push_back(authors_[file]);
        }
    TopicModel model = fitLdah(texts, authors, variant_, settings_, progress).model;
    LdahCandidates candidates(model.infer(knownTexts_, progress), authors_, variant_, settings_.alpha);
    result = Fold{std::move(model), std::move(candidates)};
    return *result;
}

void LdahCrossFit::rescore(std::span<const std::string_view> texts,
                           std::span<const std::optional<std::size_t>> leftOut, Matrix& scores,
                           Progress& progress) const {
    for (std::size_t fold = 0; fold < foldCount; ++fold) {
        std::vector<std::size_t> rows;
        std::vector<std::string_view> foldTexts;
        std::vector<std::optional<std::size_t>> foldFiles;
        for (std::size_t row = 0; row < texts.size(); ++row)
            if (const auto file = leftOut[row]; file && foldOf_[*file] == fold) {
                rows.push_back(row);
                foldTexts.push_back(texts[row]);
                foldFiles.push_back(file);
            }
        if (rows.empty())
            continue;
        const auto& [model, candidates] = fitted(fold, progress);
        Progress aside; // a few rows are no stage of their own
        const Matrix foldScores = candidates.scores(model.infer(foldTexts, aside), foldFiles);
        for (std::size_t at = 0; at < rows.size(); ++at)
            std::ranges::copy(foldScores.row(at), scores.row(rows[at]).begin());
    }
}

} // namespace ductus
