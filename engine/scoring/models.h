#pragma once

#include "code_kind.h"
#include "elub.h"
#include "engine_kind.h"
#include "language.h"
#include "trials.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace ductus {

class ModelStore;

/// The trained models. Each is loaded on first use, so making one costs nothing. Thread-safe.
class Models {
public:
    /// The shipped models. `replacement` is a model file, or a directory of them, to use in their place.
    explicit Models(const std::filesystem::path& replacement = {});
    ~Models();
    Models(const Models&) = delete;
    Models& operator=(const Models&) = delete;

    /// The files in use, whose hashes a finding records.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// Loads everything now, so that the first answer is quick. Throws Error for a damaged model.
    void preload() const;

    /// Without a calibration that fits the networks there are scores, but no likelihood ratios.
    [[nodiscard]] bool isCalibrated() const;
    [[nodiscard]] LrBounds getBounds() const;
    /// The engine's scores on pairs of files whose truth is known; empty for a language without any.
    [[nodiscard]] std::span<const Trial> getReferenceTrials(EngineKind engine, Language language) const;
    /// Unbounded log10 ratios, of authors that neither the networks nor the fusion were fitted on.
    [[nodiscard]] std::span<const Trial> getValidationTrials(CodeKind kind, TrialType type) const;

    [[nodiscard]] const ModelStore& getStore() const { return *store_; }

private:
    std::unique_ptr<ModelStore> store_;
};

} // namespace ductus
