#include "number_words.h"

#include "words.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

QString withInterval(const QString& value, const QString& low, const QString& high) {
    //: A figure and its interval
    return Words::tr("%1 (%2 to %3)").arg(value, low, high);
}

} // namespace

QString countText(std::size_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString percentText(double share) {
    if (!std::isfinite(share))
        return u"–"_s;
    const double percent = 100 * share;
    // Judged from the nearer end, so that neither a rare error nor a rare miss is rounded away.
    const double margin = std::min(percent, 100 - percent);
    int decimals = 0;
    if (margin > 0 && margin < 9.95)
        decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(margin))), 1, 4);
    if (percent > 0 && percent < 1)
        decimals = std::max(decimals, 2);
    //: A percentage
    return Words::tr("%1%").arg(QLocale().toString(percent, 'f', decimals));
}

QString scoreText(double score, int decimals) {
    if (std::abs(score) < 0.5 * std::pow(10, -decimals))
        score = 0; // Not "-0.00".
    return std::isfinite(score) ? QLocale().toString(score, 'f', decimals) : u"–"_s;
}

QString percentText(const Estimate& share) {
    return withInterval(percentText(share.value), percentText(share.low), percentText(share.high));
}

QString scoreText(const Estimate& score, int decimals) {
    return withInterval(scoreText(score.value, decimals), scoreText(score.low, decimals),
                        scoreText(score.high, decimals));
}

QString ratioText(double log10Lr) {
    if (!std::isfinite(log10Lr))
        return u"–"_s;
    const double strength = std::abs(log10Lr);
    const double unit = std::pow(10, std::floor(strength) - 1);
    const double units = std::floor(std::pow(10, strength) / unit + 1e-9);
    const bool whole = strength >= 1 || std::fmod(units, 10) == 0;
    const QString number = QLocale().toString(units * unit, 'f', whole ? 0 : 1);
    const bool one = strength < 1 && units == 10;
    return log10Lr < 0 && !one ? u"1/"_s + number : number;
}

QString timeText(const QDateTime& time) {
    const QDateTime utc = time.toUTC();
    //: The form of a date, in the letters of QLocale::toString
    return u"%1, %2 UTC"_s.arg(QLocale().toString(utc.date(), Words::tr("d MMMM yyyy")),
                               utc.toString(u"HH:mm"_s));
}

} // namespace ductus
