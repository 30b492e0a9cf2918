#include "parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <thread>
#include <vector>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace ductus {

namespace {
thread_local bool insideParallelFor = false;

#if defined(__GLIBC__)
// Each block of work frees and takes buffers of megabytes. By default they go back to the system every time.
[[maybe_unused]] const bool buffersAreKept =
    mallopt(M_MMAP_THRESHOLD, 32 << 20) != 0 && mallopt(M_TOP_PAD, 64 << 20) != 0;
#endif

} // namespace

int threadCount() {
    const char* setting = std::getenv("DUCTUS_THREADS");
    const long wanted =
        setting != nullptr ? std::strtol(setting, nullptr, 10) : long{std::thread::hardware_concurrency()};
    return static_cast<int>(std::clamp(wanted, 1L, 256L));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    const std::size_t threads = std::min(count, static_cast<std::size_t>(threadCount()));
    if (threads <= 1 || insideParallelFor) {
        for (std::size_t index = 0; index < count; ++index)
            body(index);
        return;
    }
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        insideParallelFor = true;
        try {
            for (std::size_t index = next++; index < count && !failed; index = next++)
                body(index);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
        insideParallelFor = false;
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t thread = 1; thread < threads; ++thread)
            helpers.emplace_back(work);
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelBlocks(std::size_t count, std::size_t blockSize,
                    const std::function<void(std::size_t, std::size_t)>& body) {
    parallelFor((count + blockSize - 1) / blockSize, [&](std::size_t block) {
        body(block * blockSize, std::min(count, (block + 1) * blockSize));
    });
}

} // namespace ductus
