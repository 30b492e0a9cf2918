#pragma once

#include "weight.h"

#include <algorithm>
#include <cmath>

namespace ductus {

struct Decision {
    Conclusion conclusion = Conclusion::Unsupported;
    Conflict conflict = Conflict::None;

    bool operator==(const Decision&) const = default;
};

/// Turns likelihood ratios into conclusions, for every question. All values are log10 ratios.
struct DecisionRule {
    /// The analyst's threshold for support.
    double threshold = 2;
    /// The same before any adjustment.
    double baseThreshold = threshold;

    /// The more candidates are searched, the more reach a ratio by chance. Past 12, the threshold rises in
    /// proportion to their number, as far as a ratio can go.
    [[nodiscard]] DecisionRule adjustForSearch(std::size_t candidateCount, double upperBound) const {
        constexpr double unadjustedCount = 12;
        const double raised =
            threshold + std::log10(std::max(static_cast<double>(candidateCount) / unadjustedCount, 1.0));
        // Ratios are rounded to five decimals.
        return {std::max(threshold, std::floor(std::min(raised, upperBound) * 1e4) / 1e4), threshold};
    }

    [[nodiscard]] bool reachesThreshold(std::optional<double> log10Lr) const { return log10Lr >= threshold; }

    /// Anyone can paste text, so what is left without the passages that both sides share must give at least
    /// the square root of the ratio, or of the threshold.
    [[nodiscard]] bool restsOnSharedText(double log10Lr, std::optional<double> withoutSharedText) const {
        return log10Lr > 0 && withoutSharedText < std::min(log10Lr, baseThreshold) / 2;
    }

    /// Whether a rival candidate is supported about as well. Scores are ratios before their bounds.
    [[nodiscard]] bool isContested(double score, double rivalScore,
                                   std::optional<double> rivalLog10Lr) const {
        constexpr double minLead = 0.3;
        return rivalLog10Lr >= baseThreshold && rivalScore > score - minLead;
    }

    [[nodiscard]] Decision decide(std::optional<double> log10Lr, std::optional<double> withoutSharedText,
                                  Conflict otherConflict = Conflict::None) const {
        if (!reachesThreshold(log10Lr))
            return {};
        const Conflict conflict =
            restsOnSharedText(*log10Lr, withoutSharedText) ? Conflict::SharedPassages : otherConflict;
        return {conflict == Conflict::None ? Conclusion::Supported : Conclusion::Conflicting, conflict};
    }

    /// The audit flags a sample at this score or below. An honest author's sample has a ratio of r or less
    /// with a probability of at most r, so dividing by the number tested keeps that author's chance of a flag
    /// level.
    static double computeAuditThreshold(std::size_t testedCount) {
        // Chosen on validation authors of courses.
        constexpr double thresholdOverAllSamples = -0.55;
        constexpr double mildestThreshold = -1;
        return std::min(thresholdOverAllSamples - std::log10(static_cast<double>(testedCount)),
                        mildestThreshold);
    }

    /// Code that is written into a given frame takes on the frame's style, and the calibration saw no such
    /// files. So a flag needs up to ten times the evidence, as maskedShare goes from 0 to 1.
    static double adjustForStarterCode(double auditThreshold, double maskedShare) {
        return auditThreshold - maskedShare;
    }
};

} // namespace ductus
