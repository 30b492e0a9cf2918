#pragma once

#include <filesystem>
#include <string_view>

namespace ductus {

/// The folder that holds models/ and sample-case/. It is found from the running program's own place, which
/// is laid out alike in the build tree and in an installation. Throws Error if it is missing.
std::filesystem::path resourceFolder();

/// Another of Ductus's programs, such as "ductus-train". Throws Error if it is missing.
std::filesystem::path siblingProgram(std::string_view name);

} // namespace ductus
