#pragma once

#include "case_findings.h"
#include "parts.h"

namespace ductus {

/// Only a finding that reaches the threshold gets a colour. That no candidate is supported gets none.
Tone toneOf(const Attribution& attribution);
Tone toneOf(const Comparison& comparison, double threshold);

/// A finding in a headline and a few sentences, with its likelihood ratio in large figures.
class VerdictCard : public Card {
public:
    VerdictCard();
    /// Empty sentences are left out.
    void state(const Weight* weight, Tone tone, const QString& headline, QStringList sentences);

private:
    QLabel* ratio_;
    QWidget* ratioBox_;
    QLabel* headline_;
    QLabel* sentences_;
};

} // namespace ductus
