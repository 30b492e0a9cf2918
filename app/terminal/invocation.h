#pragma once

#include "progress.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <functional>
#include <stdexcept>
#include <thread>

namespace ductus {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// The command line itself is wrong.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Gives the command line's sentences one context for translators.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// One run of one command: its arguments, and its progress on standard error.
class Invocation {
public:
    /// `arguments` are those after the command's name.
    Invocation(QString command, const QString& summary, QStringList arguments);

    void addOption(const QString& name, const QString& description, const QString& valueName = {});
    /// Reads the arguments and returns the operands: one for each name, or more if the last ends in "...".
    QStringList parse(const QStringList& operandNames);

    [[nodiscard]] bool has(const QString& option) const { return parser_.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return parser_.value(option); }
    /// These throw UsageError.
    [[nodiscard]] QString required(const QString& option) const;
    [[nodiscard]] double number(const QString& option, double least, double most, double otherwise) const;
    [[nodiscard]] std::size_t count(const QString& option, std::size_t least, std::size_t most,
                                    std::size_t otherwise) const;
    /// The place of the option's value among the names.
    [[nodiscard]] std::size_t choice(const QString& option, const QStringList& names,
                                     std::size_t otherwise) const;

    Progress& progress() { return progress_; }

private:
    QString command_;
    QStringList arguments_;
    QCommandLineParser parser_;
    Progress progress_;
    std::jthread watcher_;
};

void printLine(const QString& line);
void printBytes(QByteArrayView bytes);
void warn(const QString& sentence);
[[noreturn]] void fail(const QString& sentence);

QString programVersion();

/// Runs a command, and turns what it throws into a message and an exit status.
int runGuarded(const std::function<void()>& command);

} // namespace ductus
