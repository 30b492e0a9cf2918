#pragma once

#include "inconclusive_reason.h"
#include "matrix.h"

#include <expected>

namespace ductus {

/// The result of one trial.
struct TrialScore {
    /// Higher is more alike. With a calibration, this is the log10 likelihood ratio before its bounds. It is
    /// NaN where there was nothing to compare with.
    float score = 0;
    std::expected<float, InconclusiveReason> log10Lr = std::unexpected(InconclusiveReason::NotCalibrated);
};

/// A table of trials.
class Scores {
public:
    Scores(std::size_t rowCount, std::size_t columnCount)
        : columnCount_(columnCount), trials_(rowCount * columnCount) {}

    auto& operator[](this auto&& self, std::size_t row, std::size_t column) {
        return self.trials_[self.computeOffset(row) + column];
    }
    auto getRow(this auto& self, std::size_t row) {
        return std::span(self.trials_).subspan(self.computeOffset(row), self.columnCount_);
    }

private:
    [[nodiscard]] std::size_t computeOffset(std::size_t row) const { return row * columnCount_; }

    std::size_t columnCount_;
    std::vector<TrialScore> trials_;
};

} // namespace ductus
