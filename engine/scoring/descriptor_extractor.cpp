#include "descriptor_extractor.h"

#include "hashing.h"

#include <utility>

namespace ductus {

DescriptorLayout DescriptorExtractor::getLayout(EngineKind engine) const {
    DescriptorLayout layout;
    for (const ModelFile network : getNetworks(engine))
        layout.segments.push_back({network == ModelFile::Ngram ? Subsystem::Ngram : Subsystem::Lstm,
                                   layout.segments.empty() ? 0 : layout.getSize(),
                                   models_.getDescriptorSize(network)});
    return layout;
}

Matrix DescriptorExtractor::extractDescriptors(EngineKind engine,
                                               std::span<const NormalizedSource* const> sources,
                                               bool isStored, Progress& progress) {
    Matrix descriptors(sources.size(), getLayout(engine).getSize());
    std::size_t column = 0;
    for (const ModelFile network : getNetworks(engine)) {
        const std::size_t size = models_.getDescriptorSize(network);
        const auto computeKey = [&, model = models_.getFingerprint(network) +
                                            ':'](const NormalizedSource& source) {
            return model +
                   std::to_string(stableHash(source.text, static_cast<std::uint64_t>(source.language))) +
                   ':' + std::to_string(source.text.size());
        };
        std::vector<std::size_t> rows;
        std::vector<const NormalizedSource*> missing;
        std::unique_lock lock(mutex_);
        for (std::size_t row = 0; row < sources.size(); ++row) {
            const auto found = cache_.empty() ? cache_.end() : cache_.find(computeKey(*sources[row]));
            if (found != cache_.end() && found->second.size() == size) {
                std::ranges::copy(found->second, &descriptors(row, column));
            } else {
                rows.push_back(row);
                missing.push_back(sources[row]);
            }
        }
        lock.unlock();
        // Excerpts are described in the middle of another stage, whose count must not jump.
        Progress unreported;
        progress.throwIfCancelled();
        if (isStored)
            progress.begin(Stage::Describing, missing.size());
        const Matrix fresh = models_.runNetwork(network, missing, isStored ? progress : unreported);
        lock.lock();
        for (std::size_t index = 0; index < rows.size(); ++index) {
            std::ranges::copy(fresh.row(index), &descriptors(rows[index], column));
            if (isStored)
                cache_[newKeys_.emplace_back(computeKey(*missing[index]))].assign(fresh.row(index).begin(),
                                                                                  fresh.row(index).end());
        }
        column += size;
    }
    return descriptors;
}

DescriptorCache DescriptorExtractor::takeNewDescriptors() {
    const std::scoped_lock lock(mutex_);
    DescriptorCache fresh;
    for (const std::string& key : std::exchange(newKeys_, {}))
        fresh[key] = cache_.at(key);
    return fresh;
}

DescriptorCache DescriptorExtractor::copyCache() {
    const std::scoped_lock lock(mutex_);
    return cache_;
}

} // namespace ductus
