#include "intake.h"

#include "archive_reader.h"
#include "case_text.h"
#include "exhibit_text.h"
#include "export_file.h"
#include "file_kinds.h"
#include "parallel.h"

#include <QIODevice>

namespace ductus {

Intake::Intake(const IntakeLimits& limits, Progress& progress)
    : limits_(limits), progress_(progress), ceiling_{limits.entries, limits.unpackedBytes, limits.keptBytes} {
    progress_.begin(Stage::Reading, 0);
}

void Intake::charge(const Amounts& amounts) {
    progress_.throwIfCancelled();
    if (amounts.entries > ceiling_.entries - used_.entries)
        throw OverLimit{CaseText::tr("too many files and folders; the limit for one import is %1")
                            .arg(countText(limits_.entries))};
    if (amounts.unpacked > ceiling_.unpacked - used_.unpacked)
        throw OverLimit{CaseText::tr("too large when unpacked; the limit for one import is %1")
                            .arg(sizeText(limits_.unpackedBytes))};
    if (amounts.kept > ceiling_.kept - used_.kept)
        throw OverLimit{
            CaseText::tr("too much text; the limit for one import is %1").arg(sizeText(limits_.keptBytes))};
    used_.entries += amounts.entries;
    used_.unpacked += amounts.unpacked;
    used_.kept += amounts.kept;
}

void Intake::countEntry() {
    charge({.entries = 1});
    progress_.advance();
}

bool Intake::isTooDeep(const QString& path) const {
    return path.size() > limits_.pathLength || path.count(u'/') >= limits_.pathDepth;
}

void Intake::setAside(Exhibit place, SetAside reason, const QString& detail) {
    charge({.kept = place.path.size() + place.origin.back().size()});
    place.setAside = reason;
    place.setAsideDetail = detail;
    items_.push_back({std::move(place), {}});
}

std::int64_t Intake::sizeLimit(const Exhibit& place) const {
    switch (fileKind(place.fileName())) {
    case FileKind::Archive:
        return place.origin.size() > 1 ? limits_.innerArchiveBytes : limits_.unpackedBytes;
    case FileKind::Notebook:
        return limits_.notebookBytes;
    default:
        return limits_.fileBytes;
    }
}

bool Intake::setAsideUnread(const Exhibit& place) {
    const FileKind kind = fileKind(place.fileName());
    const bool table = place.path.endsWith(u".csv", Qt::CaseInsensitive) && place.path.count(u'/') <= 1;
    if (kind == FileKind::Tool)
        setAside(place, SetAside::ToolFiles);
    else if (kind == FileKind::Binary)
        setAside(place, SetAside::Binary);
    else if (kind == FileKind::Data && !table && place.size > limits_.dataFileBytes)
        setAside(place, SetAside::NotCode);
    else if (place.size > limits_.fileBytes && place.size > sizeLimit(place))
        setAside(place, SetAside::TooLarge, QStringLiteral("> ") + sizeText(sizeLimit(place)));
    else
        return false;
    return true;
}

void Intake::addFile(Exhibit place, QIODevice& device) {
    constexpr qint64 telltaleBytes = 512;
    if (setAsideUnread(place))
        return;
    const FileKind kind = fileKind(place.fileName());
    if (place.size > 0 && (kind == FileKind::Archive || looksLikeArchive(device.peek(telltaleBytes))))
        return addInnerArchive(std::move(place), device);
    if (kind == FileKind::Data)
        place.setAside = SetAside::NotCode;
    const std::int64_t limit = sizeLimit(place);
    readAndKeep(std::move(place), device, limit);
}

void Intake::addAsCode(Exhibit place, QIODevice& device) {
    const bool notebook = fileKind(place.fileName()) == FileKind::Notebook;
    readAndKeep(std::move(place), device, notebook ? limits_.notebookBytes : limits_.fileBytes);
}

void Intake::readAndKeep(Exhibit place, QIODevice& device, std::int64_t limit) {
    if (place.size > limit)
        return setAside(std::move(place), SetAside::TooLarge, QStringLiteral("> ") + sizeText(limit));
    // Asking for one byte more shows a file that has grown, which must not be kept cut short.
    QByteArray bytes(place.size + 1, Qt::Uninitialized);
    const qint64 size = device.read(bytes.data(), bytes.size());
    if (size != place.size)
        return setAside(std::move(place), SetAside::Unreadable,
                        size < 0 ? device.errorString() : CaseText::tr("its size changed while it was read"));
    bytes.truncate(size);
    keep(std::move(place), std::move(bytes));
}

void Intake::keep(Exhibit place, QByteArray bytes) {
    // A binary file named like code is kept: it may be UTF-16 without a mark, which the analyst can say.
    if (detectLanguage(place.fileName().toStdString(), {}) == Language::Other && looksBinary(viewOf(bytes))) {
        // One from an archive is covered by the archive's hash.
        if (place.archiveSha256.isEmpty())
            place.sha256 = sha256(bytes);
        return setAside(std::move(place), SetAside::Binary);
    }
    charge({.kept = bytes.size() + place.path.size()});
    items_.push_back({std::move(place), std::move(bytes)});
}

std::vector<ImportItem> Intake::finish() {
    constexpr std::size_t filesPerBlock = 32;
    progress_.begin(Stage::Reading, items_.size());
    parallelBlocks(items_.size(), filesPerBlock, [this](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            auto& [exhibit, bytes] = items_[index];
            if (!bytes.isNull()) {
                exhibit.sha256 = sha256(bytes);
                readText(exhibit, bytes, {}, limits_);
            }
            progress_.advance();
        }
    });
    return std::move(items_);
}

QString joinPath(const QString& folder, const QString& name) {
    return folder.isEmpty() ? name : folder + u'/' + name;
}

QString UniquePaths::claim(const QString& path) {
    QString unique = path;
    while (uses_.contains(unique)) {
        const qsizetype dot = path.indexOf(u'.', path.lastIndexOf(u'/') + 2);
        unique =
            QString(path).insert(dot < 0 ? path.size() : dot, QStringLiteral(" (%1)").arg(++uses_[path]));
    }
    uses_.insert(unique, 1);
    return unique;
}

} // namespace ductus
