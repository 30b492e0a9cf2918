#include "strip_protocol.h"
#include "stripped_text.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace {

bool confine([[maybe_unused]] unsigned long megabytes) {
#if defined(_WIN32)
    return _setmode(_fileno(stdin), _O_BINARY) != -1 && _setmode(_fileno(stdout), _O_BINARY) != -1;
#else
    const auto limit = [](auto resource, rlim_t most) {
        rlimit bounds{};
        if (getrlimit(resource, &bounds) != 0)
            return false;
        bounds.rlim_cur = bounds.rlim_max = std::min(most, bounds.rlim_max);
        return setrlimit(resource, &bounds) == 0;
    };
#if !defined(__SANITIZE_ADDRESS__) &&                                                                        \
    !defined(__SANITIZE_THREAD__) // These reserve terabytes, and need pipes.
    // Without new descriptors, no file can be opened.
    if (!limit(RLIMIT_DATA, rlim_t{megabytes} << 20U) || !limit(RLIMIT_NOFILE, 0))
        return false;
#endif
    // A core dump would leave evidence on the disk.
    return limit(RLIMIT_CORE, 0) && limit(RLIMIT_STACK, rlim_t{8} << 20U);
#endif
}

bool send(const void* data, std::size_t bytes) {
    return bytes == 0 || std::fwrite(data, bytes, 1, stdout) == 1;
}

bool answer(const ductus::StripRequest& request) {
    std::string source(request.textBytes, '\0');
    if (std::fread(source.data(), 1, source.size(), stdin) != source.size())
        return false;
    const auto stripped = ductus::stripSource(source, [] { std::_Exit(ductus::stripStatusMacrosTooLong); });
    const ductus::StripReply reply{stripped.text.size(), stripped.sourceLines.size()};
    return send(&reply, sizeof reply) && send(stripped.text.data(), stripped.text.size()) &&
           send(stripped.sourceLines.data(), stripped.sourceLines.size() * sizeof(std::uint32_t)) &&
           std::fflush(stdout) == 0;
}

} // namespace

int main(int argc, char** argv) {
    const unsigned long megabytes = argc == 2 ? std::strtoul(argv[1], nullptr, 10) : 0;
    if (megabytes == 0) {
        std::fputs("Ductus starts this program to make the stripped view of C and C++ code.\n", stderr);
        return 2;
    }
    if (!confine(megabytes))
        return 1;
    ductus::StripRequest request;
    while (std::fread(&request, sizeof request, 1, stdin) == 1)
        if (!answer(request))
            return 1;
    return 0;
}
