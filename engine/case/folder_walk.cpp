#include "folder_walk.h"

#include "archive_reader.h"
#include "case_text.h"
#include "file_kinds.h"
#include "safe_text.h"

#include <QDir>
#include <QFile>
#include <QSet>

#include <algorithm>
#include <filesystem>
#include <functional>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace ductus {
namespace {

// Paths stay native up to the system call: a name that isn't UTF-8 would not survive a QString.
namespace fs = std::filesystem;

QString shownPath(const fs::path& path) {
#ifdef Q_OS_UNIX
    return QFile::decodeName(path.c_str());
#else
    return QString::fromStdWString(path.generic_wstring());
#endif
}

fs::path nativePath(const QString& path) {
    return QFile(path).filesystemFileName();
}

QString faultText(const std::error_code& fault) {
    return QString::fromLocal8Bit(fault.message().c_str());
}

/// Calls `add` with the open file, or sets it aside.
void withOpenFile(Intake& intake, const fs::path& path, Exhibit place,
                  const std::function<void(Exhibit, QIODevice&)>& add) {
#ifdef Q_OS_UNIX
    QFile file;
    // Without O_NONBLOCK, a pipe put in the file's place would never return.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return intake.setAside(std::move(place), SetAside::Unreadable, qt_error_string());
    file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle);
#else
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return intake.setAside(std::move(place), SetAside::Unreadable, file.errorString());
#endif
    place.size = file.size();
    add(std::move(place), file);
}

bool linksToFileWithin(const fs::path& link, const fs::path& root) {
    std::error_code fault;
    const fs::path target = fs::canonical(link, fault);
    return !fault && fs::is_regular_file(target, fault) &&
           std::mismatch(root.begin(), root.end(), target.begin(), target.end()).first == root.end();
}

void walkFolder(Intake& intake, const fs::path& root, const fs::path& folder, const Exhibit& folderPlace) {
    std::error_code fault;
    std::vector<std::pair<fs::path::string_type, fs::file_type>> entries;
    for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault)) {
        intake.countEntry();
        std::error_code typeFault;
        entries.emplace_back(entry->path().filename().native(),
                             entry->is_symlink(typeFault)        ? fs::file_type::symlink
                             : entry->is_regular_file(typeFault) ? fs::file_type::regular
                             : entry->is_directory(typeFault)    ? fs::file_type::directory
                                                                 : fs::file_type::unknown);
    }
    if (fault && folder == root)
        refuse(CaseText::tr("Could not read %1: %2").arg(visibleText(shownPath(folder)), faultText(fault)));
    if (fault)
        intake.setAside(folderPlace, SetAside::Unreadable, faultText(fault));
    std::ranges::sort(entries);

    for (const auto& [nativeName, type] : entries) {
        const fs::path path = folder / nativeName;
        const QString name = shownPath(nativeName);
        Exhibit place{.path = joinPath(folderPlace.path, name),
                      .origin = {joinPath(folderPlace.origin.front(), name)}};
        if (intake.isTooDeep(place.path))
            intake.setAside(std::move(place), SetAside::NestedTooDeeply);
        else if (type == fs::file_type::directory && isToolFolder(name))
            intake.setAside(std::move(place), SetAside::ToolFiles);
        else if (type == fs::file_type::directory)
            walkFolder(intake, root, path, place);
        else if (type == fs::file_type::symlink && !linksToFileWithin(path, root))
            intake.setAside(std::move(place), SetAside::Link);
        else if (type == fs::file_type::unknown)
            intake.setAside(std::move(place), SetAside::NotAFile);
        else
            withOpenFile(intake, path, std::move(place), [&intake](Exhibit file, QIODevice& device) {
                intake.addFile(std::move(file), device);
            });
    }
}

} // namespace

QString absoluteSource(const QString& source) {
    // Cleaning "link/.." by its spelling alone would name another folder.
    const QFileInfo info(source);
    return source.contains(u"..") && info.exists() ? info.canonicalFilePath()
                                                   : QDir::cleanPath(info.absoluteFilePath());
}

void addSource(Intake& intake, const QString& source, const QString& name) {
    std::error_code fault;
    const fs::path path = fs::canonical(nativePath(source), fault);
    if (fault)
        refuse(CaseText::tr("Could not read %1: %2").arg(visibleText(source), faultText(fault)));
    intake.countEntry();
    Exhibit place{.path = name, .origin = {absoluteSource(source)}};
    if (fs::is_directory(path, fault))
        return walkFolder(intake, path, path, place);
    if (name.isEmpty())
        place.path = place.origin.front().section(u'/', -1);
    if (!fs::is_regular_file(path, fault))
        return intake.setAside(std::move(place), SetAside::NotAFile);
    withOpenFile(intake, path, std::move(place), [&](Exhibit file, QIODevice& device) {
        constexpr qint64 telltaleBytes = 512;
        const FileKind kind = fileKind(file.fileName());
        if (kind == FileKind::Archive ||
            (kind == FileKind::Code && looksLikeArchive(device.peek(telltaleBytes))))
            intake.addSourceArchive(std::move(file), name, device);
        else
            intake.addFile(std::move(file), device);
    });
}

void addLooseFile(Intake& intake, const QString& path, const QString& name) {
    Exhibit place{.path = name, .origin = {absoluteSource(path)}};
    std::error_code fault;
    if (fs::is_regular_file(nativePath(path), fault))
        withOpenFile(intake, nativePath(path), std::move(place), [&intake](Exhibit file, QIODevice& device) {
            intake.addAsCode(std::move(file), device);
        });
    else if (fault)
        intake.setAside(std::move(place), SetAside::Unreadable, faultText(fault));
    else
        intake.setAside(std::move(place), SetAside::NotAFile);
}

QStringList sourceNames(const QStringList& sources) {
    QStringList paths;
    for (const QString& source : sources)
        paths.append(absoluteSource(source));
    const qsizetype distinct = QSet<QString>(paths.cbegin(), paths.cend()).size();
    for (qsizetype segments = 1;; ++segments) {
        QStringList names;
        bool whole = true;
        for (const QString& path : std::as_const(paths)) {
            const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
            names.append(parts.last(std::min(segments, parts.size())).join(u'/'));
            whole = whole && segments >= parts.size();
        }
        if (whole || QSet<QString>(names.cbegin(), names.cend()).size() == distinct)
            return names;
    }
}

} // namespace ductus
