#pragma once

#include "scorer.h"

namespace ductus {

/// One way of describing and scoring the samples of one case. Scorer says what each call returns.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    [[nodiscard]] virtual const Matrix& getDescriptors() const = 0;
    [[nodiscard]] virtual Scores scorePairs(std::span<const SampleSet> rows,
                                            std::span<const SampleSet> columns, Progress& progress) const = 0;
    [[nodiscard]] virtual Scores scoreCandidates(std::span<const SampleSet> rows,
                                                 Progress& progress) const = 0;
};

/// Keeps the references that it is given.
std::unique_ptr<Engine> makeTopicEngine(const ModelStore& models, std::span<const Sample> samples,
                                        const ScoringSettings& settings, Progress& progress);

} // namespace ductus
