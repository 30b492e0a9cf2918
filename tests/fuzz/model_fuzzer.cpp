#include "error.h"
#include "fuzzing.h"
#include "tensor_file.h"

#include <functional>

namespace ductus {
namespace {

void mayRefuse(const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        promise(*error.what() != '\0', "an error names its cause");
    }
}

} // namespace

/// Model files. The seed has the arrays "m", "b" and "w" and the setting "s".
void fuzz(std::string_view input) {
    mayRefuse([input] {
        const TensorFile file = TensorFile::parse(std::string(input));
        for (const char* name : {"m", "b", "w", "s"}) {
            mayRefuse([&] {
                promise(file.matrix(name).values().size() <= input.size(), "arrays lie in the file");
            });
            mayRefuse(
                [&] { promise(file.integers<std::int8_t>(name).size() <= input.size(), "so do bytes"); });
            mayRefuse(
                [&] { promise(file.integers<std::uint64_t>(name).size() <= input.size(), "and words"); });
            mayRefuse([&] { promise(file.count(name, 0, 9) <= 9, "a count is in its range"); });
        }
    });
}

} // namespace ductus
