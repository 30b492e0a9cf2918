#include "descriptor_layout.h"
#include "engine.h"
#include "hellinger.h"
#include "ldah.h"
#include "model_store.h"

namespace ductus {

namespace {

Scores toUncalibratedScores(const Matrix& values) {
    Scores scores(values.rows(), values.columns());
    for (std::size_t row = 0; row < values.rows(); ++row)
        for (std::size_t column = 0; column < values.columns(); ++column)
            scores[row, column].score = values(row, column);
    return scores;
}

class TopicEngine : public Engine {
public:
    TopicEngine(const ModelStore& models, std::span<const Sample> samples, const ScoringSettings& settings,
                Progress& progress)
        : knownRows_(samples.size()) {
        std::vector<std::string_view> texts;
        std::vector<std::string_view> knownTexts;
        std::vector<std::size_t> known;
        std::vector<std::size_t> authors;
        for (const Sample& sample : samples) {
            if (sample.author) {
                knownRows_[texts.size()] = known.size();
                known.push_back(texts.size());
                knownTexts.push_back(sample.source.text);
                authors.push_back(*sample.author);
            }
            texts.push_back(sample.source.text);
        }
        const LdahVariant variant = settings.topicsPerFile ? LdahVariant::Multi : LdahVariant::Single;
        model_ = known.empty() ? models.getTopics()
                               : fitLdah(knownTexts, authors, variant, settings.lda, progress).model;
        counts_ = model_.infer(texts, progress);
        descriptors_ = computeRoots(counts_);
        candidates_ = std::make_unique<LdahCandidates>(counts_.selectRows(known), std::move(authors), variant,
                                                       model_.settings().alpha);
    }

    [[nodiscard]] const Matrix& getDescriptors() const override { return descriptors_; }

    [[nodiscard]] Scores scorePairs(std::span<const SampleSet> rows, std::span<const SampleSet> columns,
                                    Progress& progress) const override {
        return toUncalibratedScores(hellingerSimilarities(computeRoots(countTopics(rows, progress)),
                                                          computeRoots(countTopics(columns, progress))));
    }

    [[nodiscard]] Scores scoreCandidates(std::span<const SampleSet> rows, Progress& progress) const override {
        std::vector<std::optional<std::size_t>> excludedRows;
        for (const SampleSet& row : rows)
            excludedRows.push_back(knownRows_[row.front().index]);
        return toUncalibratedScores(candidates_->scores(countTopics(rows, progress), excludedRows));
    }

private:
    [[nodiscard]] Matrix computeRoots(Matrix counts) const {
        return rootMixtures(std::move(counts), model_.settings().alpha);
    }

    /// A set's files form one document.
    [[nodiscard]] Matrix countTopics(std::span<const SampleSet> sets, const Progress& progress) const {
        progress.throwIfCancelled();
        Progress unreported;
        Matrix counts(sets.size(), counts_.columns());
        for (std::size_t set = 0; set < sets.size(); ++set) {
            for (const auto [index, excerpt] : sets[set]) {
                if (excerpt == nullptr)
                    addScaled(counts.row(set), counts_.row(index), 1);
                else
                    addScaled(counts.row(set),
                              model_.infer(std::array<std::string_view, 1>{excerpt->text}, unreported).row(0),
                              1);
            }
        }
        return counts;
    }

    TopicModel model_;
    Matrix counts_;
    Matrix descriptors_;
    std::vector<std::optional<std::size_t>> knownRows_;
    std::unique_ptr<LdahCandidates> candidates_;
};

} // namespace

std::unique_ptr<Engine> makeTopicEngine(const ModelStore& models, std::span<const Sample> samples,
                                        const ScoringSettings& settings, Progress& progress) {
    return std::make_unique<TopicEngine>(models, samples, settings, progress);
}

} // namespace ductus
