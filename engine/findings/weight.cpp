#include "weight.h"

#include <cmath>

namespace ductus {

Band bandOf(double log10Lr) {
    const double strength = std::abs(log10Lr);
    if (strength >= 3)
        return Band::Strong;
    if (strength >= 2)
        return Band::ModeratelyStrong;
    if (strength >= 1)
        return Band::Moderate;
    return strength >= std::log10(2.0) ? Band::Weak : Band::Neutral;
}

} // namespace ductus
