#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ductus {

/// Non-empty sequences of symbols, end to end, so that there is no padding to mask.
struct Sequences {
    std::vector<std::uint32_t> symbols;
    std::vector<std::uint32_t> starts{0};

    static Sequences ofCharacters(std::span<const std::string_view> lines);

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    std::span<const std::uint32_t> operator[](std::size_t index) const {
        return std::span(symbols).subspan(starts[index], starts[index + 1] - starts[index]);
    }
    void endSequence() { starts.push_back(static_cast<std::uint32_t>(symbols.size())); }
    /// Sequences of the same lengths in which each symbol is its own position.
    [[nodiscard]] Sequences positions() const;
};

/// Documents with each distinct line held once.
struct LineBatch {
    /// Sorted, so that neighbours share prefixes.
    std::vector<std::string_view> lines;
    /// Each document as numbers of `lines`.
    Sequences documents;

    static LineBatch of(std::span<const std::vector<std::string_view>> documents);
};

enum class Direction : std::uint8_t { Forward, Backward };

/// The prefixes (or suffixes) of some sequences, each held once: an LSTM's state depends on nothing else.
/// Node 0 is the empty prefix, and nodes are in order of depth.
struct PrefixTree {
    std::vector<std::uint32_t> parent{0};
    std::vector<std::uint32_t> symbol{0};
    /// The nodes of depth d + 1 run from levelStarts[d] to levelStarts[d + 1].
    std::vector<std::uint32_t> levelStarts{1};
    /// The node reached at each position of each sequence.
    Sequences paths;
    Direction direction = Direction::Forward;

    static PrefixTree of(const Sequences& sequences, Direction direction);

    [[nodiscard]] std::size_t size() const { return parent.size(); }
    /// The node at which each whole sequence has been read.
    [[nodiscard]] std::vector<std::size_t> lastNodes() const;
};

} // namespace ductus
