#pragma once

#include <mutex>
#include <optional>

namespace ductus {

/// A value made on first use, by one thread. If making it throws, as a cancelled job does, the next use tries
/// again.
template <typename Value>
class Lazy {
public:
    template <typename Make>
    const Value& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_)
            value_.emplace(make());
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<Value> value_;
};

} // namespace ductus
