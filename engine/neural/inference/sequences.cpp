#include "sequences.h"

#include "lstm_shape.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace ductus {

Sequences Sequences::ofCharacters(std::span<const std::string_view> lines) {
    Sequences sequences;
    for (const std::string_view line : lines) {
        for (const char letter : line)
            sequences.symbols.push_back(
                std::min<std::uint32_t>(static_cast<unsigned char>(letter), LstmShape::alphabet - 1));
        sequences.endSequence();
    }
    return sequences;
}

Sequences Sequences::positions() const {
    Sequences numbered = *this;
    std::iota(numbered.symbols.begin(), numbered.symbols.end(), 0U);
    return numbered;
}

LineBatch LineBatch::of(std::span<const std::vector<std::string_view>> documents) {
    LineBatch batch;
    std::unordered_map<std::string_view, std::uint32_t> numbers;
    for (const auto& document : documents)
        for (const std::string_view line : document)
            if (numbers.try_emplace(line).second)
                batch.lines.push_back(line);
    std::ranges::sort(batch.lines);
    for (std::uint32_t number = 0; number < batch.lines.size(); ++number)
        numbers[batch.lines[number]] = number;
    for (const auto& document : documents) {
        for (const std::string_view line : document)
            batch.documents.symbols.push_back(numbers[line]);
        batch.documents.endSequence();
    }
    return batch;
}

PrefixTree PrefixTree::of(const Sequences& sequences, Direction direction) {
    PrefixTree tree{.paths = sequences, .direction = direction};
    struct Reader {
        std::uint32_t sequence;
        std::uint32_t node;
    };
    std::vector<Reader> readers;
    for (std::uint32_t sequence = 0; sequence < sequences.size(); ++sequence)
        readers.push_back({sequence, 0});
    const bool forward = direction == Direction::Forward;
    // In sorted order, sequences that share a prefix are neighbours at every depth.
    std::ranges::sort(readers, [&](const Reader& left, const Reader& right) {
        const auto first = sequences[left.sequence];
        const auto second = sequences[right.sequence];
        return forward ? std::ranges::lexicographical_compare(first, second)
                       : std::lexicographical_compare(first.rbegin(), first.rend(), second.rbegin(),
                                                      second.rend());
    });
    for (std::uint32_t depth = 0; !readers.empty(); ++depth) {
        for (Reader& reader : readers) {
            const std::uint32_t position = forward ? sequences.starts[reader.sequence] + depth
                                                   : sequences.starts[reader.sequence + 1] - 1 - depth;
            const std::uint32_t symbol = sequences.symbols[position];
            if (tree.size() == tree.levelStarts.back() || tree.parent.back() != reader.node ||
                tree.symbol.back() != symbol) {
                tree.parent.push_back(reader.node);
                tree.symbol.push_back(symbol);
            }
            reader.node = tree.paths.symbols[position] = static_cast<std::uint32_t>(tree.size() - 1);
        }
        tree.levelStarts.push_back(static_cast<std::uint32_t>(tree.size()));
        std::erase_if(readers,
                      [&](const Reader& reader) { return sequences[reader.sequence].size() <= depth + 1; });
    }
    return tree;
}

std::vector<std::size_t> PrefixTree::lastNodes() const {
    std::vector<std::size_t> nodes;
    nodes.reserve(paths.size());
    for (std::size_t sequence = 0; sequence < paths.size(); ++sequence)
        nodes.push_back(direction == Direction::Forward ? paths[sequence].back() : paths[sequence].front());
    return nodes;
}

} // namespace ductus
