#include "lstm_shape.h"

#include "error.h"
#include "tensor_file.h"

#include <algorithm>

namespace ductus {

namespace {
constexpr std::size_t mostUnits = 1024;
constexpr std::size_t mostLayers = 4;

std::string unitsSetting(std::size_t layer) {
    return "character_units." + std::to_string(layer);
}
} // namespace

LstmShape LstmShape::thesis() {
    return {.characterSize = 72,
            .characterUnits = {128, 64},
            .lineUnits = 128,
            .denseUnits = 256,
            .descriptorSize = 128,
            .pooling = Pooling::Last,
            .lastLines = 120,
            .columns = 80};
}

LstmShape LstmShape::read(const TensorFile& file) {
    LstmShape shape{.characterSize = file.count("character_size", 1, mostUnits),
                    .characterUnits = {},
                    .lineUnits = file.count("line_units", 1, mostUnits),
                    .denseUnits = file.count("dense_units", 0, mostUnits),
                    .descriptorSize = file.count("descriptor_size", 1, mostUnits),
                    .pooling = file.setting("pooling") == "last" ? Pooling::Last : Pooling::MeanMax,
                    .lastLines = file.count("last_lines", 0, 4096),
                    .columns = file.count("columns", 16, 4096)};
    for (std::size_t layer = 0; layer < file.count("character_layers", 1, mostLayers); ++layer)
        shape.characterUnits.push_back(file.count(unitsSetting(layer), 1, mostUnits));
    shape.check();
    return shape;
}

void LstmShape::write(TensorFile& file) const {
    const auto set = [&](const std::string& name, std::size_t value) {
        file.setSetting(name, std::to_string(value));
    };
    set("character_size", characterSize);
    set("character_layers", characterUnits.size());
    for (std::size_t layer = 0; layer < characterUnits.size(); ++layer)
        set(unitsSetting(layer), characterUnits[layer]);
    set("line_units", lineUnits);
    set("dense_units", denseUnits);
    set("descriptor_size", descriptorSize);
    set("last_lines", lastLines);
    set("columns", columns);
    file.setSetting("pooling", pooling == Pooling::Last ? "last" : "mean-max");
}

void LstmShape::check() const {
    const auto fits = [](std::size_t units) { return units > 0 && units <= mostUnits && units % 16 == 0; };
    if (characterUnits.empty() || characterUnits.size() > mostLayers ||
        !std::ranges::all_of(characterUnits, fits) || !fits(lineUnits))
        throw Error("An LSTM has 1 to 4 character layers, and each layer a multiple of 16 units up to 1024.");
}

std::size_t LstmShape::lineDescriptorSize() const {
    return characterUnits.back() * (pooling == Pooling::Last ? 1 : 4);
}

std::size_t LstmShape::summarySize() const {
    return pooling == Pooling::Last ? 2 * lineUnits : 4 * lineUnits + 2 * lineDescriptorSize();
}

std::vector<std::string_view> LstmShape::linesOf(std::string_view text) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        for (std::size_t start = 0; start < (lastLines == 0 ? length : 1); start += columns)
            lines.push_back(text.substr(start, std::min(columns, length - start)));
        text.remove_prefix(length);
    }
    if (lastLines != 0 && lines.size() > lastLines)
        lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(lastLines));
    if (lines.empty())
        lines.emplace_back("\n");
    return lines;
}

} // namespace ductus
