#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>

class QIODevice;

namespace ductus {

class Progress;

/// Whether a file that starts with these bytes is a ZIP, 7z or tar archive, or a compressed file.
bool looksLikeArchive(QByteArrayView start);

struct ArchiveEntry {
    enum class Type : std::uint8_t { File, Folder, Link, Other };
    /// As the archive gives it, ".." and all. Empty for the one file in a .gz or the like.
    QString name;
    Type type = Type::File;
    /// What the archive claims, if it does.
    std::optional<std::int64_t> size;
    bool encrypted = false;
    /// What had to be unpacked to get this far.
    std::int64_t headerBytes = 0;
};

/// Reads an archive entry by entry, through libarchive. It never writes and never runs a program.
class ArchiveReader {
public:
    /// The device must be open, able to seek, and outlive the reader. A cancel shows as a fault.
    ArchiveReader(QIODevice& device, const Progress& progress);
    ~ArchiveReader();
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// Nothing at the end, or after a fault.
    std::optional<ArchiveEntry> next();
    /// The entry's next bytes, valid until the next call. Empty at its end, or after a fault.
    QByteArrayView read();
    /// Whether next() can pass over the rest of the entry without unpacking it.
    [[nodiscard]] bool skipsFreely() const;
    [[nodiscard]] bool hasEncryptedEntries() const;
    /// What went wrong in the last call, if anything.
    [[nodiscard]] const std::optional<QString>& fault() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace ductus
