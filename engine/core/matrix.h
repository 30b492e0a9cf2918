#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace ductus {

/// A dense row-major matrix. Descriptors and scores are held one file a row.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns, float fill = 0)
        : rows_(rows), columns_(columns), values_(rows * columns, fill) {}

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] bool empty() const { return values_.empty(); }

    float& operator()(std::size_t row, std::size_t column) { return values_[row * columns_ + column]; }
    float operator()(std::size_t row, std::size_t column) const { return values_[row * columns_ + column]; }
    std::span<float> row(std::size_t index) { return {values_.data() + index * columns_, columns_}; }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return {values_.data() + index * columns_, columns_};
    }
    std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }

    [[nodiscard]] Matrix selectRows(std::span<const std::size_t> indices) const;
    /// Scales each row to length one. A row of zeros stays as it is.
    void normaliseRows();

    bool operator==(const Matrix&) const = default;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<float> values_;
};

/// One factor of multiply(): row-major values, `stride` apart from row to row.
struct Factor {
    const float* values;
    std::size_t stride;
    bool transposed = false;
};

/// result (rows x columns) = left (rows x depth) * right (depth x columns) + keep * result, on one thread.
void multiply(std::size_t rows, std::size_t columns, std::size_t depth, Factor left, Factor right,
              float* result, std::size_t resultStride, float keep = 0);

/// The dot product of each row of `left` with each row of `right`, across the cores.
Matrix dotProducts(const Matrix& left, const Matrix& right);

float dot(std::span<const float> left, std::span<const float> right);

} // namespace ductus
