#include "stripped_view.h"

#include "error.h"
#include "parallel.h"
#include "resources.h"
#include "strip_protocol.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <algorithm>
#include <atomic>

namespace ductus {
namespace {

/// One ductus-strip process, which is started again after a file has ended it.
class StripHelper {
public:
    StripHelper(const Progress& progress, const StripLimits& limits) : progress_(progress), limits_(limits) {}
    StripHelper(const StripHelper&) = delete;
    StripHelper& operator=(const StripHelper&) = delete;
    ~StripHelper() { stop(); }

    StrippedView strip(std::string_view text) {
        if (text.size() > limits_.fileBytes)
            return {.outcome = StripOutcome::TooLarge};
        if (process_.state() == QProcess::NotRunning)
            start();
        deadline_.setRemainingTime(limits_.milliseconds);
        const StripRequest request{text.size()};
        process_.write(reinterpret_cast<const char*>(&request), sizeof request);
        process_.write(text.data(), static_cast<qint64>(text.size()));

        StripReply reply;
        if (!receive(&reply, sizeof reply) || reply.lineCount > reply.textBytes || !waitFor(reply.textBytes))
            return failure();
        StrippedView view{StripOutcome::Stripped, std::string(reply.textBytes, '\0'),
                          std::vector<std::uint32_t>(reply.lineCount)};
        if (!receive(view.text.data(), view.text.size()) ||
            !receive(view.sourceLines.data(), std::span(view.sourceLines).size_bytes()))
            return failure();
        return view;
    }

private:
    void start() {
        const auto program = siblingProgram("ductus-strip");
        // What a crashing parser prints may quote the evidence.
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start(QString::fromStdU16String(program.u16string()),
                       {QString::number(limits_.memoryMegabytes)});
        if (!process_.waitForStarted())
            throw Error("Cannot start " + program.string() + ": " + process_.errorString().toStdString());
    }

    void stop() {
        process_.kill();
        process_.waitForFinished();
    }

    bool waitFor(std::uint64_t bytes) {
        constexpr int cancelCheckMilliseconds = 50;
        while (static_cast<std::uint64_t>(process_.bytesAvailable()) < bytes) {
            progress_.throwIfCancelled();
            if (process_.state() == QProcess::NotRunning || deadline_.hasExpired())
                return false;
            process_.waitForReadyRead(cancelCheckMilliseconds);
        }
        return true;
    }

    bool receive(void* data, std::size_t bytes) {
        const auto size = static_cast<qint64>(bytes);
        return waitFor(bytes) && process_.read(static_cast<char*>(data), size) == size;
    }

    StrippedView failure() {
        if (process_.state() != QProcess::NotRunning) {
            stop();
            return {.outcome = StripOutcome::TooSlow};
        }
        const bool gaveUp =
            process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == stripStatusMacrosTooLong;
        return {.outcome = gaveUp ? StripOutcome::MacrosTooLong : StripOutcome::Unparsable};
    }

    const Progress& progress_;
    StripLimits limits_;
    QProcess process_;
    QDeadlineTimer deadline_;
};

} // namespace

std::vector<StrippedView> strippedViews(std::span<const std::string_view> texts, Progress& progress,
                                        const StripLimits& limits) {
    progress.begin(Stage::Stripping, texts.size());
    std::vector<StrippedView> views(texts.size());
    std::atomic<std::size_t> next = 0;
    parallelFor(std::min(texts.size(), static_cast<std::size_t>(threadCount())), [&](std::size_t) {
        StripHelper helper(progress, limits);
        for (std::size_t index = next++; index < texts.size(); index = next++) {
            views[index] = helper.strip(texts[index]);
            progress.advance();
        }
    });
    return views;
}

} // namespace ductus
