#include "ngram_embedding.h"

#include "error.h"
#include "tensor_file.h"

#include <hwy/cache_control.h>

#include <cmath>
#include <numeric>

namespace ductus {

std::vector<std::uint32_t> NgramVocabulary::rowsOf(const std::vector<Feature>& features) const {
    std::vector<std::uint64_t> present(keys_.size() / 64 + 1);
    for (const Feature& feature : features)
        if (const std::uint32_t row = index_.find(feature.key); row != KeyIndex::absent)
            present[row / 64] |= std::uint64_t{1} << (row % 64);
    std::vector<std::uint32_t> rows;
    for (std::uint32_t word = 0; word < present.size(); ++word)
        for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1)
            rows.push_back(64 * word + static_cast<std::uint32_t>(std::countr_zero(bits)));
    return rows;
}

NgramEmbedding::NgramEmbedding(const TensorFile& file)
    : vocabulary_(file.integers<std::uint32_t>("embedding.keys")), centre_(file.matrix("embedding.centre")),
      scales_(file.matrix("embedding.scales", 1, vocabulary_.keys().size())),
      weights_(file.integers<std::int8_t>("embedding.weights")) {
    if (centre_.rows() != 1 || weights_.size() != scales_.columns() * size())
        throw Error("The n-gram model is damaged: its table does not match its vocabulary.");
}

void NgramEmbedding::write(TensorFile& file, const NgramVocabulary& vocabulary, const Matrix& table,
                           const Matrix& centre) {
    Matrix scales(1, table.rows());
    std::vector<std::int8_t> weights;
    weights.reserve(table.values().size());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        float largest = 1e-12F;
        for (const float weight : table.row(row))
            largest = std::max(largest, std::abs(weight));
        scales(0, row) = largest / 127;
        for (const float weight : table.row(row))
            weights.push_back(static_cast<std::int8_t>(std::lrint(weight / scales(0, row))));
    }
    file.setIntegers("embedding.keys", vocabulary.keys());
    file.setMatrix("embedding.centre", centre);
    file.setMatrix("embedding.scales", scales);
    file.setIntegers("embedding.weights", weights);
}

Matrix NgramEmbedding::table() const {
    Matrix table(scales_.columns(), size());
    for (std::size_t at = 0; at < weights_.size(); ++at)
        table.values()[at] = scales_(0, at / size()) * static_cast<float>(weights_[at]);
    return table;
}

float NgramEmbedding::describe(const NormalizedSource& style, std::span<float> descriptor) const {
    const auto rows = vocabulary_.rowsOf(styleFeatures(style.text, style.language));
    const float share = 1 / std::sqrt(static_cast<float>(rows.size()));
    std::ranges::transform(centre_.values(), descriptor.begin(), std::negate());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        // The table is far larger than the cache.
        const std::size_t coming = rows[std::min(index + 8, rows.size() - 1)];
        for (std::size_t column = 0; column < descriptor.size(); column += 64)
            hwy::Prefetch(&weights_[coming * descriptor.size() + column]);
        const std::size_t row = rows[index];
        const float scale = share * scales_(0, row);
        const std::int8_t* weights = &weights_[row * descriptor.size()];
        for (std::size_t column = 0; column < descriptor.size(); ++column)
            descriptor[column] += scale * static_cast<float>(weights[column]);
    }
    const float length = std::max(std::sqrt(dot(descriptor, descriptor)), 1e-12F);
    for (float& value : descriptor)
        value /= length;
    return length;
}

void NgramEmbedding::trace(const NormalizedSource& style, std::span<const float> direction,
                           std::span<float> shares) const {
    std::vector<float> descriptor(size());
    const float length = describe(style, descriptor);
    const auto features = styleFeatures(style.text, style.language);
    std::vector<float> perOccurrence(scales_.columns());
    for (const Feature& feature : features)
        if (const std::uint32_t row = vocabulary_.rowOf(feature.key); row != KeyIndex::absent)
            ++perOccurrence[row];
    const auto rows = vocabulary_.rowsOf(features);
    const float scale = 1 / (length * std::sqrt(static_cast<float>(rows.size())));
    for (const std::size_t row : rows)
        perOccurrence[row] =
            std::inner_product(direction.begin(), direction.end(), &weights_[row * size()], 0.0F) * scale *
            scales_(0, row) / perOccurrence[row];
    for (const Feature& feature : features)
        if (const std::uint32_t row = vocabulary_.rowOf(feature.key); row != KeyIndex::absent)
            shares[feature.offset] += perOccurrence[row];
}

} // namespace ductus
