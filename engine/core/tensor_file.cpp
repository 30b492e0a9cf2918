#include "tensor_file.h"

#include "error.h"
#include "hashing.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <fstream>

namespace ductus {

namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::uintmax_t largestModel = std::uintmax_t{1} << 30U;
constexpr std::uint64_t largestHeader = std::uint64_t{1} << 22U;

template <typename Integer>
std::string typeName() {
    return std::string(std::is_signed_v<Integer> ? "I" : "U").append(std::to_string(8 * sizeof(Integer)));
}

[[noreturn]] void refuseModel(const std::string& cause) {
    throw Error("The model file is damaged or is not a Ductus model: " + cause + ".");
}

template <typename Value>
std::vector<Value> valuesOf(std::string_view bytes) {
    if (bytes.size() % sizeof(Value) != 0)
        refuseModel("an array is cut short");
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
    return values;
}

} // namespace

TensorFile TensorFile::read(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure)
        throw Error("Cannot read the model " + path.string() + ": " + failure.message() + ".");
    if (size > largestModel)
        refuseModel("it is larger than 1 GiB");
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error("Cannot read the model " + path.string() + ".");
    return parse(std::move(bytes));
}

TensorFile TensorFile::parse(std::string bytes) {
    std::uint64_t headerSize = 0;
    if (bytes.size() < sizeof headerSize)
        refuseModel("it has no header");
    std::memcpy(&headerSize, bytes.data(), sizeof headerSize);
    if (headerSize > std::min<std::uint64_t>(largestHeader, bytes.size() - sizeof headerSize))
        refuseModel("it has no safetensors header");
    const std::size_t start = sizeof headerSize + headerSize;
    TensorFile file;
    try {
        const auto header = nlohmann::json::parse(std::string_view(bytes).substr(8, headerSize));
        for (const auto& [name, entry] : header.get_ref<const nlohmann::json::object_t&>()) {
            if (name == "__metadata__") {
                entry.get_to(file.settings_);
                continue;
            }
            const auto whole = [](const nlohmann::json& value) {
                return value.get_ref<const nlohmann::json::number_unsigned_t&>();
            };
            const std::size_t first = whole(entry.at("data_offsets").at(0));
            const std::size_t last = whole(entry.at("data_offsets").at(1));
            if (first > last || last > bytes.size() - start)
                refuseModel("it is cut short");
            Tensor tensor{entry.at("dtype").get<std::string>(), {}, start + first, last - first};
            for (const auto& extent : entry.at("shape"))
                tensor.shape.push_back(whole(extent));
            file.tensors_[name] = std::move(tensor);
        }
    } catch (const nlohmann::json::exception&) {
        refuseModel("its header cannot be read");
    }
    file.bytes_ = std::move(bytes);
    return file;
}

std::string TensorFile::serialise() const {
    nlohmann::json header{{"__metadata__", settings_}};
    std::string body;
    for (const auto& [name, tensor] : tensors_) {
        header[name] = {{"dtype", tensor.type},
                        {"shape", tensor.shape},
                        {"data_offsets", {body.size(), body.size() + tensor.size}}};
        body.append(bytes_, tensor.first, tensor.size);
    }
    const std::string text = header.dump();
    const std::uint64_t size = text.size();
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + text + body;
}

void TensorFile::write(const std::filesystem::path& path) const {
    const std::filesystem::path draft = std::filesystem::path(path) += ".partial";
    std::ofstream stream(draft, std::ios::binary);
    stream << serialise();
    stream.close();
    std::error_code failure;
    if (stream)
        std::filesystem::rename(draft, path, failure);
    if (!stream || failure) {
        std::filesystem::remove(draft, failure);
        throw Error("Cannot write the model " + path.string() + ": check the folder and the free space.");
    }
}

std::string TensorFile::fingerprint() const {
    std::uint64_t hash = bytes_.size();
    for (std::size_t at = 0; at + sizeof hash <= bytes_.size(); at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes_[at], sizeof word);
        hash = std::rotl(hash, 5) ^ mixBits(word + at);
    }
    return std::to_string(hash);
}

const TensorFile::Tensor& TensorFile::find(const std::string& name, std::string_view type) const {
    const auto found = tensors_.find(name);
    if (found == tensors_.end() || found->second.type != type)
        refuseModel("it lacks the array " + name);
    return found->second;
}

Matrix TensorFile::matrix(const std::string& name) const {
    const Tensor& tensor = find(name, "F32");
    const auto values = valuesOf<float>(std::string_view(bytes_).substr(tensor.first, tensor.size));
    if (tensor.shape.size() != 2 || std::ranges::max(tensor.shape) > values.size() ||
        tensor.shape[0] * tensor.shape[1] != values.size())
        refuseModel("the array " + name + " does not match its shape");
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        refuseModel("the array " + name + " holds values that are not numbers");
    Matrix result(tensor.shape[0], tensor.shape[1]);
    std::ranges::copy(values, result.values().begin());
    return result;
}

Matrix TensorFile::matrix(const std::string& name, std::size_t rows, std::size_t columns) const {
    Matrix result = matrix(name);
    if (result.rows() != rows || result.columns() != columns)
        refuseModel("the array " + name + " has the wrong size");
    return result;
}

template <typename Integer>
std::vector<Integer> TensorFile::integers(const std::string& name) const {
    const Tensor& tensor = find(name, typeName<Integer>());
    return valuesOf<Integer>(std::string_view(bytes_).substr(tensor.first, tensor.size));
}

void TensorFile::append(const std::string& name, std::string_view type, std::vector<std::size_t> shape,
                        std::span<const std::byte> bytes) {
    tensors_[name] = {std::string(type), std::move(shape), bytes_.size(), bytes.size()};
    bytes_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

void TensorFile::setMatrix(const std::string& name, const Matrix& values) {
    append(name, "F32", {values.rows(), values.columns()}, std::as_bytes(values.values()));
}

template <typename Integer>
void TensorFile::setIntegers(const std::string& name, const std::vector<Integer>& values) {
    append(name, typeName<Integer>(), {values.size()}, std::as_bytes(std::span(values)));
}

const std::string& TensorFile::setting(const std::string& name) const {
    const auto found = settings_.find(name);
    if (found == settings_.end())
        refuseModel("it lacks the setting " + name);
    return found->second;
}

double TensorFile::number(const std::string& name, double least, double most) const {
    const std::string& text = setting(name);
    double value = NAN;
    std::from_chars(text.data(), text.data() + text.size(), value);
    if (std::isnan(value) || value < least || value > most)
        refuseModel("the setting " + name + " is out of range");
    return value;
}

std::size_t TensorFile::count(const std::string& name, std::size_t least, std::size_t most) const {
    return static_cast<std::size_t>(number(name, static_cast<double>(least), static_cast<double>(most)));
}

void TensorFile::setNumber(const std::string& name, double value) {
    settings_[name] = nlohmann::json(value).dump();
}

template std::vector<std::int8_t> TensorFile::integers(const std::string&) const;
template std::vector<std::uint8_t> TensorFile::integers(const std::string&) const;
template std::vector<std::uint32_t> TensorFile::integers(const std::string&) const;
template std::vector<std::uint64_t> TensorFile::integers(const std::string&) const;
template void TensorFile::setIntegers(const std::string&, const std::vector<std::int8_t>&);
template void TensorFile::setIntegers(const std::string&, const std::vector<std::uint8_t>&);
template void TensorFile::setIntegers(const std::string&, const std::vector<std::uint32_t>&);
template void TensorFile::setIntegers(const std::string&, const std::vector<std::uint64_t>&);

} // namespace ductus
