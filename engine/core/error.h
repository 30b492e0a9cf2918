#pragma once

#include <stdexcept>

namespace ductus {

/// A failure that the user can act on. The message is UTF-8 and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds a job whose Progress was cancelled. It is not a failure.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

} // namespace ductus
