#pragma once

#include "validation.h"

#include <QString>

class QDateTime;

// Numbers as the user's locale writes them.

namespace ductus {

QString countText(std::size_t count);
/// With as many decimals as its size calls for: "0.04%", "3.2%", "97%".
QString percentText(double share);
QString scoreText(double score, int decimals = 2);
/// "3.2% (2.7% to 3.9%)".
QString percentText(const Estimate& share);
QString scoreText(const Estimate& score, int decimals = 2);
/// To two figures, rounded toward 1 so that it never claims more: "2,300", "1", "1/45".
QString ratioText(double log10Lr);
/// The date and time in UTC.
QString timeText(const QDateTime& time);

} // namespace ductus
