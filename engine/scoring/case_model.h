#pragma once

#include "case_idf.h"
#include "content_model.h"
#include "lazy.h"

namespace ductus {

/// What the style engines of one case share, since no network is part of it. Thread-safe.
class CaseModel {
public:
    /// Keeps the references to `idf` and `samples`.
    CaseModel(const IdfModel& idf, std::span<const Sample> samples, PopulationChoice choice,
              const Progress& progress)
        : idf_(idf), samples_(samples), cohorts_(samples, choice),
          content_(idf, samples, cohorts_, progress) {}

    [[nodiscard]] const IdfModel& getIdf() const { return idf_; }
    [[nodiscard]] std::span<const Sample> getSamples() const { return samples_; }
    [[nodiscard]] const CohortSelection& getCohorts() const { return cohorts_; }
    [[nodiscard]] const ContentModel& getContent() const { return content_; }

    /// In the order of rareFamilies. Built on first use: they are the largest thing that a case holds.
    const std::vector<CaseIdf>& getRareFamilies(Progress& progress) const {
        return rareFamilies_.get([&] {
            std::vector<CaseIdf> families;
            for (const RareFamily family : rareFamilies)
                families.emplace_back(idf_, family, samples_, cohorts_, progress);
            return families;
        });
    }

private:
    const IdfModel& idf_;
    std::span<const Sample> samples_;
    CohortSelection cohorts_;
    ContentModel content_;
    Lazy<std::vector<CaseIdf>> rareFamilies_;
};

} // namespace ductus
