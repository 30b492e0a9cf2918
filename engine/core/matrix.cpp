#include "matrix.h"

#include "error.h"
#include "parallel.h"

#include <dnnl.h>
#include <omp.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ductus {

Matrix Matrix::selectRows(std::span<const std::size_t> indices) const {
    Matrix selected(indices.size(), columns_);
    for (std::size_t at = 0; at < indices.size(); ++at)
        std::ranges::copy(row(indices[at]), selected.row(at).begin());
    return selected;
}

void Matrix::normaliseRows() {
    for (std::size_t index = 0; index < rows_; ++index) {
        const float length = std::sqrt(dot(row(index), row(index)));
        if (length > 0)
            for (float& value : row(index))
                value /= length;
    }
}

void multiply(std::size_t rows, std::size_t columns, std::size_t depth, Factor left, Factor right,
              float* result, std::size_t resultStride, float keep) {
    if (rows == 0 || columns == 0 || depth == 0)
        return;
    // oneDNN splits sums by thread count, which would make the last digits depend on the machine.
    const int threads = omp_get_max_threads();
    omp_set_num_threads(1);
    const auto size = [](std::size_t value) { return static_cast<dnnl_dim_t>(value); };
    const dnnl_status_t status = dnnl_sgemm(
        left.transposed ? 'T' : 'N', right.transposed ? 'T' : 'N', size(rows), size(columns), size(depth), 1,
        left.values, size(left.stride), right.values, size(right.stride), keep, result, size(resultStride));
    omp_set_num_threads(threads);
    if (status != dnnl_success)
        throw Error("A matrix product failed; the machine may be out of memory.");
}

Matrix dotProducts(const Matrix& left, const Matrix& right) {
    Matrix products(left.rows(), right.rows());
    parallelBlocks(left.rows(), 256, [&](std::size_t first, std::size_t last) {
        multiply(last - first, right.rows(), left.columns(), {left.row(first).data(), left.columns()},
                 {right.values().data(), right.columns(), true}, products.row(first).data(), right.rows());
    });
    return products;
}

float dot(std::span<const float> left, std::span<const float> right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F);
}

} // namespace ductus
