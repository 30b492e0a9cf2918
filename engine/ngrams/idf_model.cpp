#include "idf_model.h"

#include "document_frequencies.h"
#include "error.h"
#include "tensor_file.h"

#include <map>
#include <ranges>

namespace ductus {

namespace {
/// Fewer authors than this tell nothing about a share, and would treble the table.
constexpr std::uint32_t minCountedAuthors = 3;
constexpr double unseenShare = 0.002;
constexpr float quantizationSteps = 32;
} // namespace

float computeIdfWeight(double share) {
    constexpr double commonShare = 0.3;
    return static_cast<float>(std::max(0.0, std::log(commonShare / std::max(share, unseenShare))));
}

IdfModel::IdfModel(const TensorFile& file)
    : quantizedWeights_(file.integers<std::uint8_t>("rarity.weights")) {
    const auto keys = file.integers<std::uint32_t>("rarity.keys");
    if (keys.size() != quantizedWeights_.size())
        throw Error("The rarity model is damaged: its keys do not match its weights.");
    index_ = KeyIndex(keys);
}

void IdfModel::write(TensorFile& file, const LabelledCode& code) {
    std::map<std::uint32_t, std::uint8_t> table;
    for (const Language language : allLanguages) {
        for (const RareFamily family :
             {RareFamily::Layout, RareFamily::Words, RareFamily::Shape, RareFamily::Content}) {
            const DocumentFrequencies frequencies = countAuthorFrequencies(
                code, minCountedAuthors,
                [&](const LabelledSource& source) { return source.language == language; },
                [&](const NormalizedSource& source) { return rareFeatures(source.text, language, family); });
            const auto totalCount = static_cast<double>(frequencies.authorCount);
            for (const auto [key, authorCount] : frequencies.counts)
                if (authorCount >= unseenShare * totalCount)
                    table[key] = static_cast<std::uint8_t>(
                        std::lround(quantizationSteps * computeIdfWeight((authorCount + 2.0) / totalCount)));
        }
    }
    file.setIntegers("rarity.keys", table | std::views::keys | std::ranges::to<std::vector>());
    file.setIntegers("rarity.weights", table | std::views::values | std::ranges::to<std::vector>());
}

float IdfModel::getWeightAt(std::uint32_t position) const {
    static const float unseenWeight = computeIdfWeight(0);
    return position == KeyIndex::absent ? unseenWeight
                                        : static_cast<float>(quantizedWeights_[position]) / quantizationSteps;
}

SparseVector IdfModel::extractFeatures(const NormalizedSource& source, RareFamily family) const {
    const std::vector<std::uint32_t> keys = distinctKeys(rareFeatures(source.text, source.language, family));
    SparseVector vector;
    vector.keys.reserve(keys.size());
    vector.weights.reserve(keys.size());
    index_.findEach(keys, [&](std::size_t index, std::uint32_t position) {
        if (const float weight = getWeightAt(position); weight > 0) {
            vector.keys.push_back(keys[index]);
            vector.weights.push_back(weight);
        }
    });
    return vector;
}

float IdfModel::computeOutOfVocabularyRate(const NormalizedSource& source) const {
    const auto features = rareFeatures(source.text, source.language, RareFamily::Words);
    const auto unseenCount = std::ranges::count_if(
        features, [&](const Feature& feature) { return index_.find(feature.key) == KeyIndex::absent; });
    return static_cast<float>(unseenCount) / static_cast<float>(std::max<std::size_t>(features.size(), 1));
}

} // namespace ductus
