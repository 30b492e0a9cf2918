#pragma once

#include "error.h"
#include "project.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <functional>

namespace ductus {

/// Names and their bytes.
using Files = QList<std::pair<QString, QByteArray>>;

/// A small program that differs with its name.
inline QByteArray program(const QString& name) {
    return "#include <cstdio>\nint main() {\n    puts(\"" + name.toUtf8().toHex() + "\");\n}\n";
}

inline Files programs(const QStringList& paths) {
    Files files;
    for (const QString& path : paths)
        files.append({path, program(path)});
    return files;
}

/// An archive of the kind that the extension names.
inline QByteArray archiveOf(const char* extension, const Files& files, const char* options = "") {
    // libarchive's writers crash on a name that the thread's locale cannot spell.
    static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([previous = uselocale(utf8)] { uselocale(previous); });
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, extension);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    const auto append = [](archive* /*writer*/, void* to, const void* data, size_t size) {
        static_cast<QByteArray*>(to)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname_utf8(entry, name.toUtf8().constData());
        const bool link = content.startsWith("-> ");
        archive_entry_set_mode(entry, (link ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(entry, link ? content.sliced(3).constData() : nullptr);
        archive_entry_set_size(entry, link ? 0 : content.size());
        archive_write_header(writer, entry);
        if (!link)
            archive_write_data(writer, content.constData(), static_cast<size_t>(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A temporary folder whose subfolder "evidence" holds the files.
class ScratchEvidence {
public:
    explicit ScratchEvidence(const Files& files = {}) {
        QDir().mkpath(folder());
        for (const auto& [name, bytes] : files)
            write(name, bytes);
    }

    [[nodiscard]] QString folder() const { return beside("evidence"); }
    [[nodiscard]] QString path(const QString& name) const { return folder() + '/' + name; }
    [[nodiscard]] QString beside(const QString& name) const { return root_.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Could not write a test file");
        return path(name);
    }

    [[nodiscard]] ImportPlan scan(const ImportOptions& options = {}, const QString& name = ".") const {
        Progress progress;
        return scanSources({path(name)}, options, progress);
    }

private:
    // In memory where there is such a place: waiting for a disk would take nine tenths of the tests' time.
    QTemporaryDir root_{(QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) +
                        "/ductus-test"};
};

/// "path: author", or the role or the reason for setting it aside in the author's place.
inline QStringList outline(const ImportPlan& plan) {
    QStringList lines;
    for (const auto& [exhibit, bytes] : plan.items)
        lines.append(exhibit.path + ": " +
                     (exhibit.setAside                    ? setAsideName(*exhibit.setAside)
                      : exhibit.label.role == Role::Known ? exhibit.label.author
                                                          : roleName(exhibit.label.role)));
    return lines;
}

/// The message of the Error that `action` throws; empty if it throws none.
inline QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace ductus

#define COMPARE_PART(text, part)                                                                             \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable("Got: " + whole));                                         \
    } while (false)
