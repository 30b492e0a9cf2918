#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ductus {

class TensorFile;

/// How a sequence of states becomes one vector.
enum class Pooling : std::uint8_t {
    Last,    ///< the last state of each direction, as in the thesis
    MeanMax, ///< the mean and the maximum of every unit
};

/// The sizes of the two-level network. Unit counts are multiples of 16.
struct LstmShape {
    static constexpr std::size_t alphabet = 128;

    std::size_t characterSize = 32;
    std::vector<std::size_t> characterUnits{96};
    std::size_t lineUnits = 96;
    /// Zero for no hidden dense layer.
    std::size_t denseUnits = 0;
    std::size_t descriptorSize = 128;
    Pooling pooling = Pooling::MeanMax;
    /// If not zero, only this many last lines are read, each cut at `columns`.
    /// Otherwise all are read, and longer lines are wrapped.
    std::size_t lastLines = 0;
    std::size_t columns = 100;

    /// Table 2.2 of the thesis.
    static LstmShape thesis();
    static LstmShape read(const TensorFile& file);
    void write(TensorFile& file) const;
    /// Throws Error for sizes that the network cannot have.
    void check() const;

    /// With Last the two directions are averaged; with MeanMax they stand side by side.
    [[nodiscard]] std::size_t lineDescriptorSize() const;
    /// With MeanMax the pooled line descriptors stand after the pooled line states.
    [[nodiscard]] std::size_t summarySize() const;

    /// The lines of a style text that the network reads, line ends included.
    [[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text) const;
};

} // namespace ductus
