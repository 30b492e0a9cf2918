#include "invocation.h"

#include "error.h"
#include "number_words.h"
#include "safe_text.h"
#include "term_words.h"

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdio>
#include <mutex>

namespace ductus {
namespace {

/// Ends a command that has printed its help.
struct HelpShown : std::exception {};

void printToStandardError(const QString& line) {
    std::fputs((line + u'\n').toUtf8().constData(), stderr);
}

/// Whole lines at a slow pace read as well in a log as on a terminal, and a quick command stays silent.
void reportProgress(const std::stop_token& stop, const Progress& progress) {
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    QString last;
    while (!stopped.wait_for(lock, stop, std::chrono::seconds(2), [&] { return stop.stop_requested(); })) {
        const QString title = stageTitle(progress.stage());
        const QString line =
            progress.total() == 0
                ? title
                : Cli::tr("%1: %2 of %3").arg(title, countText(progress.done()), countText(progress.total()));
        if (std::exchange(last, line) != line)
            printToStandardError(line);
    }
}

} // namespace

Invocation::Invocation(QString command, const QString& summary, QStringList arguments)
    : command_(std::move(command)), arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(summary);
    parser_.addOption({QStringList{"h", "help"}, Cli::tr("Show this help.")});
    addOption("quiet", Cli::tr("Show no progress. Warnings are still shown."));
}

void Invocation::addOption(const QString& name, const QString& description, const QString& valueName) {
    parser_.addOption({name, description, valueName});
}

QStringList Invocation::parse(const QStringList& operandNames) {
    if (!parser_.parse(QStringList{command_} + arguments_))
        throw UsageError(parser_.errorText());
    const QString usage = Cli::tr("Usage: ductus-cli %1 %2 [options]").arg(command_, operandNames.join(u' '));
    if (has("help")) {
        const QString help = parser_.helpText();
        printBytes((usage + help.sliced(help.indexOf(u'\n'))).toUtf8());
        throw HelpShown();
    }
    QStringList operands = parser_.positionalArguments();
    if (operands.size() < operandNames.size() ||
        (operands.size() > operandNames.size() && !operandNames.back().endsWith("...")))
        throw UsageError(usage);
    if (!has("quiet"))
        watcher_ = std::jthread(reportProgress, std::cref(progress_));
    return operands;
}

QString Invocation::required(const QString& option) const {
    if (value(option).isEmpty())
        throw UsageError(Cli::tr("%1 needs the option --%2.").arg(command_, option));
    return value(option);
}

double Invocation::number(const QString& option, double least, double most, double otherwise) const {
    if (!has(option))
        return otherwise;
    bool read = false;
    const double given = value(option).toDouble(&read);
    if (!read || std::isnan(given) || given < least || given > most)
        throw UsageError(Cli::tr("--%1 takes a number from %2 to %3.")
                             .arg(option, QString::number(least, 'g', 12), QString::number(most, 'g', 12)));
    return given;
}

std::size_t Invocation::count(const QString& option, std::size_t least, std::size_t most,
                              std::size_t otherwise) const {
    if (!has(option))
        return otherwise;
    const double given = number(option, static_cast<double>(least), static_cast<double>(most), 0);
    if (given != std::floor(given))
        throw UsageError(Cli::tr("--%1 takes a whole number.").arg(option));
    return static_cast<std::size_t>(given);
}

std::size_t Invocation::choice(const QString& option, const QStringList& names, std::size_t otherwise) const {
    if (!has(option))
        return otherwise;
    const qsizetype place = names.indexOf(value(option).toLower());
    if (place < 0)
        throw UsageError(Cli::tr("--%1 takes one of these: %2.").arg(option, names.join(", ")));
    return static_cast<std::size_t>(place);
}

void printLine(const QString& line) {
    printBytes((line + u'\n').toUtf8());
}

void printBytes(QByteArrayView bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        fail(Cli::tr("The output cannot be written: %1").arg(qt_error_string(errno)));
}

void warn(const QString& sentence) {
    printToStandardError(Cli::tr("Warning: %1").arg(visibleCode(sentence)));
}

void fail(const QString& sentence) {
    throw Error(sentence.toStdString());
}

QString programVersion() {
    return QStringLiteral(DUCTUS_VERSION);
}

int runGuarded(const std::function<void()>& command) {
    const auto report = [](const QString& message) {
        printToStandardError("ductus-cli: " + visibleCode(message));
    };
    try {
        command();
        return Done;
    } catch (const HelpShown&) {
        return Done;
    } catch (const UsageError& error) {
        report(QString::fromUtf8(error.what()));
        printToStandardError(Cli::tr("For help, run ductus-cli --help, or add --help to a command."));
        return WrongUsage;
    } catch (const std::bad_alloc&) {
        report(Cli::tr("There is not enough memory for this case."));
    } catch (const std::exception& error) {
        report(QString::fromUtf8(error.what()));
    }
    return Failed;
}

} // namespace ductus
