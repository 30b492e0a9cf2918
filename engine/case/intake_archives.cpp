#include "archive_reader.h"
#include "case_text.h"
#include "file_kinds.h"
#include "intake.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QScopedValueRollback>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

/// The path is only ever a label, and still loses what would let it pass for another folder's.
QStringList harmlessSegments(QString name) {
    QStringList segments = name.replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    segments.removeIf([](const QString& segment) { return segment == u"." || segment == u".."; });
    return segments;
}

QString hashOfDevice(QIODevice& device, const Progress& progress) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray block = device.read(mebibyte); !block.isEmpty(); block = device.read(mebibyte)) {
        progress.throwIfCancelled();
        hash.addData(block);
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

void Intake::addSourceArchive(Exhibit place, const QString& folder, QIODevice& device) {
    unpack(std::move(place), folder, device);
}

void Intake::addInnerArchive(Exhibit place, QIODevice& device) {
    if (place.origin.size() > limits_.archiveDepth)
        return setAside(std::move(place), SetAside::NestedTooDeeply);
    const auto itemsBefore = std::ssize(items_);
    const std::int64_t keptBefore = used_.kept;
    try {
        const QScopedValueRollback half(ceiling_, Amounts{(used_.entries + ceiling_.entries) / 2,
                                                          (used_.unpacked + ceiling_.unpacked) / 2,
                                                          (used_.kept + ceiling_.kept) / 2});
        unpack(place, place.path, device);
    } catch (const OverLimit& over) {
        // Memory comes back; time spent does not, so many bombs still come to an end.
        items_.erase(items_.begin() + itemsBefore, items_.end());
        used_.kept = keptBefore;
        setAside(std::move(place), SetAside::TooLarge, over.limit);
    }
}

void Intake::unpack(Exhibit archive, const QString& folder, QIODevice& device) {
    const bool onDisk = archive.origin.size() == 1;
    if (onDisk)
        archive.sha256 = hashOfDevice(device, progress_);
    const std::size_t itemsBefore = items_.size();
    ArchiveReader reader(device, progress_);
    QSet<QString> toolFolders;
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
        countEntry();
        charge({.unpacked = entry->headerBytes});
        const QString name = entry->name.left(limits_.pathLength + 1);
        QStringList segments = harmlessSegments(name);
        if (segments.isEmpty())
            segments = {archive.fileName().section(u'.', 0, -2).leftJustified(1, u'_')};
        Exhibit place{.path = joinPath(folder, segments.join(u'/')),
                      .origin = archive.origin + QStringList(name),
                      .archiveSha256 = onDisk ? archive.sha256 : archive.archiveSha256,
                      .size = entry->size.value_or(0)};
        const auto tool = std::find_if(segments.cbegin(), segments.cend() - 1, isToolFolder);
        bool consumed = false;
        if (tool != segments.cend() - 1) {
            place.path = joinPath(folder, QStringList(segments.cbegin(), tool + 1).join(u'/'));
            place.origin.back() = QStringList(segments.cbegin(), tool + 1).join(u'/');
            place.size = 0;
            if (!toolFolders.contains(place.path))
                setAside(place, SetAside::ToolFiles);
            toolFolders.insert(place.path);
        } else if (entry->type != ArchiveEntry::Type::Folder) {
            consumed = addEntry(std::move(place), *entry, reader);
        }
        if (!consumed)
            passOver(*entry, reader);
    }
    if (const std::optional<QString>& fault = reader.fault())
        setAside(std::move(archive),
                 reader.hasEncryptedEntries() ? SetAside::Encrypted : SetAside::DamagedArchive, *fault);
    else if (items_.size() == itemsBefore)
        setAside(std::move(archive), SetAside::Empty);
}

bool Intake::addEntry(Exhibit place, const ArchiveEntry& entry, ArchiveReader& reader) {
    const auto unread = [&](SetAside reason) {
        setAside(std::move(place), reason);
        return false;
    };
    if (isTooDeep(place.path) || entry.name.size() > limits_.pathLength)
        return unread(SetAside::NestedTooDeeply);
    if (entry.type != ArchiveEntry::Type::File)
        return unread(entry.type == ArchiveEntry::Type::Link ? SetAside::Link : SetAside::NotAFile);
    if (entry.encrypted)
        return unread(SetAside::Encrypted);
    if (setAsideUnread(place))
        return false;

    const std::int64_t limit = sizeLimit(place);
    QByteArray bytes;
    for (QByteArrayView block = reader.read(); !block.isEmpty(); block = reader.read()) {
        charge({.unpacked = block.size(), .kept = block.size()});
        bytes.append(block);
        if (bytes.size() > limit)
            break;
    }
    place.size = bytes.size();
    const bool whole = bytes.size() <= limit;
    const std::int64_t held = bytes.size();
    const bool inner = whole && (fileKind(place.fileName()) == FileKind::Archive || looksLikeArchive(bytes));
    // An inner archive stays in memory while it is unpacked; a file is charged again if it is kept.
    used_.kept -= inner ? 0 : held;
    if (const std::optional<QString>& fault = reader.fault()) {
        setAside(std::move(place), SetAside::DamagedArchive, *fault);
    } else {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        addFile(std::move(place), buffer);
    }
    used_.kept -= inner ? held : 0;
    return whole;
}

void Intake::passOver(const ArchiveEntry& entry, ArchiveReader& reader) {
    if (reader.skipsFreely() || entry.size == 0)
        return;
    // The claim is enough to refuse a bomb without unpacking it.
    if (entry.size.value_or(0) > ceiling_.unpacked - used_.unpacked)
        charge({.unpacked = entry.size.value_or(0)});
    for (QByteArrayView block = reader.read(); !block.isEmpty(); block = reader.read())
        charge({.unpacked = block.size()});
}

} // namespace ductus
