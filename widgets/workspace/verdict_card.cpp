#include "verdict_card.h"

#include "finding_words.h"

#include <QCoreApplication>

namespace ductus {
namespace {

Tone toneOf(const Weight& weight, Conclusion conclusion) {
    if (conclusion == Conclusion::Conflicting || weight.reason == InconclusiveReason::Copying)
        return Tone::Caution;
    return conclusion == Conclusion::Supported ? Tone::Same : Tone::Neutral;
}

} // namespace

Tone toneOf(const Attribution& attribution) {
    return toneOf(attribution.weight, attribution.conclusion);
}

Tone toneOf(const Comparison& comparison, double threshold) {
    return comparison.weight.log10Lr.value_or(0) <= -threshold
               ? Tone::Different
               : toneOf(comparison.weight, comparison.conclusion);
}

VerdictCard::VerdictCard()
    : Card(hbox({}, 18)), ratio_(heading({}, 2)), headline_(heading()), sentences_(plainLabel()) {
    QLabel* caption = mutedLabel(QCoreApplication::translate("ductus::VerdictCard", "likelihood ratio"));
    for (QLabel* part : {ratio_, caption}) {
        part->setWordWrap(false);
        part->setAlignment(Qt::AlignCenter);
    }
    ratioBox_ = boxed(vbox({nullptr, ratio_, caption, nullptr}, 0));
    ratioBox_->setToolTip(plainToolTip(scaleSentence() + "\n\n" + cautionSentence()));
    headline_->setObjectName("headline");
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* words = boxed(vbox({headline_, sentences_}, 3));
    auto* row = static_cast<QBoxLayout*>(layout());
    row->addWidget(ratioBox_);
    row->addWidget(words, 1);
}

void VerdictCard::state(const Weight* weight, Tone tone, const QString& headline, QStringList sentences) {
    setTone(tone);
    ratioBox_->setVisible(weight && weight->log10Lr);
    ratio_->setText(weight ? ratioText(*weight) : QString());
    headline_->setText(headline);
    sentences.removeAll(QString());
    sentences_->setText(sentences.join(u' '));
}

} // namespace ductus
