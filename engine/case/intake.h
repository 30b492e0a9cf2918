#pragma once

#include "import_plan.h"

#include <QHash>

class QIODevice;

namespace ductus {

struct ArchiveEntry;
class ArchiveReader;

/// Gathers files and what archives hold into import items, within the limits. For one thread.
class Intake {
public:
    /// Thrown past a limit of the whole import, with the limit in words.
    struct OverLimit {
        QString limit;
    };

    Intake(const IntakeLimits& limits, Progress& progress);

    /// `place` is an exhibit with its path, origin and size. `device` is open and can seek.
    void addFile(Exhibit place, QIODevice& device);
    /// The same for a file that the analyst named: its name is no reason to set it aside or unpack it.
    void addAsCode(Exhibit place, QIODevice& device);
    /// An archive that is itself a source. Its entries' paths start with `folder`, which may be empty.
    void addSourceArchive(Exhibit place, const QString& folder, QIODevice& device);
    void setAside(Exhibit place, SetAside reason, const QString& detail = {});

    /// Counts one file or folder against the limit.
    void countEntry();
    [[nodiscard]] bool isTooDeep(const QString& path) const;

    /// Hashes and decodes across the cores. The items keep the order in which they came.
    std::vector<ImportItem> finish();

private:
    struct Amounts {
        std::int64_t entries = 0;
        std::int64_t unpacked = 0;
        std::int64_t kept = 0;
    };
    void charge(const Amounts& amounts);
    [[nodiscard]] std::int64_t sizeLimit(const Exhibit& place) const;
    /// Sets the file aside if its name or size is reason enough.
    bool setAsideUnread(const Exhibit& place);
    void readAndKeep(Exhibit place, QIODevice& device, std::int64_t limit);
    void keep(Exhibit place, QByteArray bytes);

    void addInnerArchive(Exhibit place, QIODevice& device);
    void unpack(Exhibit archive, const QString& folder, QIODevice& device);
    /// Returns whether the entry was read to its end.
    bool addEntry(Exhibit place, const ArchiveEntry& entry, ArchiveReader& reader);
    void passOver(const ArchiveEntry& entry, ArchiveReader& reader);

    IntakeLimits limits_;
    Progress& progress_;
    Amounts used_;
    Amounts ceiling_;
    std::vector<ImportItem> items_;
};

/// "folder/name", or the name alone if there is no folder.
QString joinPath(const QString& folder, const QString& name);

/// Hands out paths, with " (2)" and so on before the extension of one that is taken.
class UniquePaths {
public:
    QString claim(const QString& path);

private:
    QHash<QString, int> uses_;
};

} // namespace ductus
