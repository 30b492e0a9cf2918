#include "stopwatch.h"

#include "benchmark_set.h"
#include "error.h"

#include <QElapsedTimer>
#include <QTemporaryFile>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <ctime>

namespace ductus {

namespace {

double inSeconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

pid_t spawn(const QStringList& command, const QFile& output, const QFile& errors) {
    QByteArrayList words;
    for (const QString& word : command)
        words.push_back(QFile::encodeName(word));
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.handle(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.handle(), STDERR_FILENO);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        throw Error("Can't start " + command.front().toStdString() + ": " + std::strerror(failure));
    return child;
}

QString contentsOf(QFile& file) {
    file.seek(0);
    return QString::fromUtf8(file.readAll()).trimmed();
}

} // namespace

Timing timeCommand(const QStringList& command) {
    QTemporaryFile output;
    QTemporaryFile errors;
    if (!output.open() || !errors.open())
        throw Error("Can't make a temporary file.");
    QElapsedTimer timer;
    timer.start();
    int status = 0;
    rusage usage{};
    if (wait4(spawn(command, output, errors), &status, 0, &usage) < 0 || status != 0)
        throw Error((command.join(' ') + " failed:\n" + contentsOf(errors).right(2000)).toStdString());
    return {secondsOf(timer), inSeconds(usage.ru_utime) + inSeconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024, contentsOf(output)};
}

Timing timeCall(const std::function<QString()>& work) {
    const std::clock_t start = std::clock();
    QElapsedTimer timer;
    timer.start();
    const QString output = work();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {secondsOf(timer), static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
            static_cast<double>(usage.ru_maxrss) / 1024, output};
}

} // namespace ductus
