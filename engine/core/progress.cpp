#include "progress.h"

#include "error.h"

namespace ductus {

void Progress::begin(Stage stage, std::size_t total) {
    throwIfCancelled();
    done_ = 0;
    total_ = total;
    stage_ = stage;
}

void Progress::advance(std::size_t steps) {
    throwIfCancelled();
    done_ += steps;
}

void Progress::throwIfCancelled() const {
    if (cancelled_)
        throw Cancelled();
}

} // namespace ductus
