#pragma once

#include <cstddef>
#include <functional>

namespace ductus {

/// All cores, unless the environment variable DUCTUS_THREADS says otherwise.
int threadCount();

/// Calls body(0) to body(count - 1) across the cores, and rethrows the first exception.
/// A call from inside another runs on the calling thread.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same over [first, last) ranges of blockSize, which therefore never depend on the thread count.
void parallelBlocks(std::size_t count, std::size_t blockSize,
                    const std::function<void(std::size_t first, std::size_t last)>& body);

} // namespace ductus
