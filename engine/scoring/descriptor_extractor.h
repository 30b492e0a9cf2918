#pragma once

#include "descriptor_layout.h"
#include "model_store.h"

#include <map>
#include <mutex>

namespace ductus {

/// Descriptors by a key made of content and model. The caller loads and stores it.
using DescriptorCache = std::map<std::string, std::vector<float>>;

/// Runs the networks, each on a stored text at most once. Thread-safe.
class DescriptorExtractor {
public:
    /// Keeps the reference to `models`.
    DescriptorExtractor(const ModelStore& models, DescriptorCache cache)
        : models_(models), cache_(std::move(cache)) {}

    [[nodiscard]] DescriptorLayout getLayout(EngineKind engine) const;
    /// The descriptors of the engine's networks side by side, each of unit length. Those of the case's own
    /// files are worth storing; those of excerpts are not.
    Matrix extractDescriptors(EngineKind engine, std::span<const NormalizedSource* const> sources,
                              bool isStored, Progress& progress);

    /// The descriptors stored since the last call.
    DescriptorCache takeNewDescriptors();
    DescriptorCache copyCache();

private:
    const ModelStore& models_;
    std::mutex mutex_;
    DescriptorCache cache_;
    std::vector<std::string> newKeys_;
};

} // namespace ductus
