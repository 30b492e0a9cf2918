#include "resources.h"

#include "error.h"

#include <array>
#include <cstdint>
#include <string>

#if defined(_WIN32)
#define NOMINMAX
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace ductus {
namespace {

std::filesystem::path runningProgram() {
#if defined(_WIN32)
    std::array<wchar_t, 32768> name{};
    GetModuleFileNameW(nullptr, name.data(), name.size());
    return name.data();
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::filesystem::path installedPart(const std::filesystem::path& fromProgramFolder) {
    auto path = (runningProgram().parent_path() / fromProgramFolder).lexically_normal();
    if (!std::filesystem::exists(path))
        throw Error("Ductus is not fully installed: " + path.string() + " is missing.");
    return path;
}

} // namespace

std::filesystem::path resourceFolder() {
    return installedPart("../share/ductus");
}

std::filesystem::path siblingProgram(std::string_view name) {
#if defined(_WIN32)
    return installedPart(std::string(name) + ".exe");
#else
    return installedPart(name);
#endif
}

} // namespace ductus
