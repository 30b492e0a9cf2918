#pragma once

#include "case_findings.h"

#include <QCoreApplication>
#include <QTabWidget>

#include <functional>

namespace ductus {

class ScorePlot;
class Table;

/// What a comparison rests on: each engine's score, habits, shared passages and claims.
class ReasonTabs : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(ductus::ReasonTabs)

public:
    using GoTo = std::function<void(std::optional<LineRange> first, std::optional<LineRange> second)>;

    /// `goTo` is given the lines that show the reason which the analyst chose.
    explicit ReasonTabs(const GoTo& goTo);
    /// `findings` may be null.
    void setComparison(const Comparison& comparison, const CaseFindings* findings);

private:
    struct Claimed {
        bool inFirst = true;
        ClaimFinding claim;
    };
    void showClaims(const Comparison& comparison, const CaseFindings* findings);

    std::vector<ScorePlot*> plots_;
    Table* shared_;
    Table* differing_;
    Table* passages_;
    Table* claims_;
    Reasons reasons_;
    std::vector<Claimed> claimed_;
};

} // namespace ductus
