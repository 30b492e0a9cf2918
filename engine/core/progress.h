#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace ductus {

/// What a job is doing. The window and the command line put it into words.
enum class Stage : std::uint8_t {
    Starting,
    Importing,
    Reading,
    Stripping,
    Describing,
    FittingTopics,
    Scoring,
    Explaining,
    Validating,
    Mapping,
    Verifying,
    Writing,
    Training,
};

/// Shared by a job, which advances it, and a watcher, which polls and may cancel it. Thread-safe.
class Progress {
public:
    /// Like advance() and throwIfCancelled(), throws Cancelled once cancel() has been called.
    void begin(Stage stage, std::size_t total);
    void advance(std::size_t steps = 1);
    void throwIfCancelled() const;

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] std::size_t done() const { return done_; }
    /// Zero while the amount of work is unknown.
    [[nodiscard]] std::size_t total() const { return total_; }

private:
    std::atomic<Stage> stage_ = Stage::Starting;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<std::size_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace ductus
