#include "batches.h"

#include "error.h"
#include "hashing.h"
#include "parallel.h"
#include "random.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ductus {

BatchSampler::BatchSampler(const LabelledCode& code, const TrainingConfig& config)
    : config_(config), filesByAuthor_(code.size()) {
    if (code.size() < 2 || std::ranges::any_of(code, &std::vector<LabelledSource>::empty))
        throw Error("Training needs at least two authors, each with a readable file.");
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::size_t> taskIndices;
    std::map<std::pair<std::uint32_t, std::size_t>, double> fileCounts;
    for (std::size_t author = 0; author < code.size(); ++author) {
        for (const LabelledSource& source : code[author]) {
            const std::size_t task =
                taskIndices.try_emplace({source.collection, source.task}, taskIndices.size()).first->second;
            filesByTask_.resize(taskIndices.size());
            filesByTask_[task].push_back(files_.size());
            filesByAuthor_[author].push_back(files_.size());
            files_.push_back({&source, author, task});
            ++fileCounts[{source.collection, author}];
        }
    }
    // Drawing files uniformly favours prolific authors and large collections; drawing either of those
    // uniformly repeats the files of the small ones.
    constexpr double authorExponent = 0.75;
    std::map<std::uint32_t, double> collectionWeights;
    for (const auto& [key, fileCount] : fileCounts)
        collectionWeights[key.first] += std::pow(fileCount, authorExponent);
    double sum = 0;
    for (const File& file : files_) {
        const std::uint32_t collection = file.source->collection;
        sum += std::pow(fileCounts[{collection, file.author}], authorExponent - 1) *
               std::pow(collectionWeights[collection], config.collectionExponent - 1);
        cumulativeWeights_.push_back(sum);
    }
}

std::size_t BatchSampler::getBatchSize() const {
    return std::min(config_.authorsInBatch, filesByAuthor_.size()) * config_.filesOfAuthor;
}

std::vector<const BatchSampler::File*> BatchSampler::drawFiles(Random& random) const {
    std::vector<const File*> drawn;
    const File* taskAnchor = nullptr;
    while (drawn.size() < getBatchSize()) {
        const File* file = &files_[static_cast<std::size_t>(
            std::ranges::lower_bound(cumulativeWeights_, random.uniform() * cumulativeWeights_.back()) -
            cumulativeWeights_.begin())];
        // Every second author is a same-task negative of the one before, where there is one.
        if (const File* anchor = std::exchange(taskAnchor, nullptr)) {
            const auto& solutions = filesByTask_[anchor->task];
            if (const File* other = &files_[solutions[random.below(solutions.size())]];
                other->author != anchor->author)
                file = other;
        } else if (config_.taskPenalty > 0) {
            taskAnchor = file;
        }
        // Triplet mining needs negatives, so there each author comes once.
        if (config_.loss == Loss::SemiHardTriplet &&
            std::ranges::find(drawn, file->author, &File::author) != drawn.end())
            continue;
        drawn.push_back(file);
        if (config_.filesOfAuthor == 1)
            continue;
        std::vector<std::size_t> order = filesByAuthor_[file->author];
        random.shuffle(order);
        std::ranges::stable_partition(order, [&](std::size_t index) { return &files_[index] != file; });
        for (std::size_t index = 0; index + 1 < config_.filesOfAuthor; ++index)
            drawn.push_back(&files_[order[index % order.size()]]);
    }
    return drawn;
}

Batch BatchSampler::drawBatch(std::size_t step) const {
    Random random(mixBits(config_.seed) + step);
    const std::vector<const File*> files = drawFiles(random);
    Batch batch{.sources = std::vector<NormalizedSource>(files.size())};
    for (const File* file : files) {
        batch.authors.push_back(static_cast<std::int64_t>(file->author));
        batch.collections.push_back(file->source->collection);
        batch.tasks.push_back(static_cast<std::int64_t>(file->task));
    }
    const std::uint64_t augmentationSeed = random.bits();
    parallelBlocks(files.size(), 32, [&](std::size_t first, std::size_t last) {
        Random blockRandom(augmentationSeed + first);
        for (std::size_t index = first; index < last; ++index)
            batch.sources[index] = augment(*files[index]->source, config_.augmentation, blockRandom);
    });
    return batch;
}

} // namespace ductus
