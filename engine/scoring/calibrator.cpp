#include "calibrator.h"

#include "tensor_file.h"

#include <numeric>

namespace ductus {

Calibrator Calibrator::read(const TensorFile& file) {
    Calibrator calibrator{.offset = static_cast<float>(file.number("calibrator.offset", -100, 100))};
    const Matrix slopes = file.matrix("calibrator.slopes", 1, calibrator.slopes.size());
    std::ranges::copy(slopes.values(), calibrator.slopes.begin());
    return calibrator;
}

void Calibrator::write(TensorFile& file) const {
    Matrix row(1, slopes.size());
    std::ranges::copy(slopes, row.values().begin());
    file.setMatrix("calibrator.slopes", row);
    file.setNumber("calibrator.offset", offset);
}

float Calibrator::applyMonotoneSpline(float score) const {
    const DesignRow row = buildDesignRow(score);
    return std::inner_product(row.begin(), row.end(), slopes.begin(), offset);
}

LlrBounder LlrBounder::read(const TensorFile& file) {
    return {{file.number("bounds.lower", -strongestLog10Lr, 0),
             file.number("bounds.upper", 0, strongestLog10Lr)}};
}

void LlrBounder::write(TensorFile& file) const {
    file.setNumber("bounds.lower", bounds.lower);
    file.setNumber("bounds.upper", bounds.upper);
}

} // namespace ductus
