#pragma once

#include "matrix.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

/// A model in the safetensors format: named arrays, and settings as text in the header.
/// Reading one never runs code, and a damaged or foreign file throws Error.
class TensorFile {
public:
    static TensorFile read(const std::filesystem::path& path);
    static TensorFile parse(std::string bytes);
    /// Replaces the file in one step, so that a crash leaves the old one whole.
    void write(const std::filesystem::path& path) const;
    [[nodiscard]] std::string serialise() const;

    /// Tells one stored model from another quickly. Custody uses the SHA-256 of the file instead.
    [[nodiscard]] std::string fingerprint() const;

    [[nodiscard]] bool contains(const std::string& name) const { return tensors_.contains(name); }

    void remove(const std::string& name) { tensors_.erase(name); }

    /// Each throws Error if the array is missing, of another type or shape, or not finite.
    [[nodiscard]] Matrix matrix(const std::string& name) const;
    [[nodiscard]] Matrix matrix(const std::string& name, std::size_t rows, std::size_t columns) const;
    /// For std::int8_t, std::uint8_t, std::uint32_t and std::uint64_t.
    template <typename Integer>
    [[nodiscard]] std::vector<Integer> integers(const std::string& name) const;

    void setMatrix(const std::string& name, const Matrix& values);
    template <typename Integer>
    void setIntegers(const std::string& name, const std::vector<Integer>& values);

    [[nodiscard]] bool hasSetting(const std::string& name) const { return settings_.contains(name); }
    /// Each throws Error if the setting is missing, or is not a number from `least` to `most`.
    [[nodiscard]] const std::string& setting(const std::string& name) const;
    [[nodiscard]] double number(const std::string& name, double least, double most) const;
    [[nodiscard]] std::size_t count(const std::string& name, std::size_t least, std::size_t most) const;

    void setSetting(const std::string& name, std::string value) { settings_[name] = std::move(value); }
    void setNumber(const std::string& name, double value);

private:
    struct Tensor {
        std::string type;
        std::vector<std::size_t> shape;
        std::size_t first = 0;
        std::size_t size = 0;
    };
    [[nodiscard]] const Tensor& find(const std::string& name, std::string_view type) const;
    void append(const std::string& name, std::string_view type, std::vector<std::size_t> shape,
                std::span<const std::byte> bytes);

    std::string bytes_;
    std::map<std::string, Tensor> tensors_;
    std::map<std::string, std::string> settings_;
};

} // namespace ductus
