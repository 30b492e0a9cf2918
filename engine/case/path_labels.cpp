#include "path_labels.h"

#include "file_kinds.h"
#include "labels.h"
#include "submission_names.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

using PlacedFiles = std::vector<PlacedFile*>;

/// What one folder holds. `depth` is the index of its children's names in a path.
struct FolderLevel {
    qsizetype depth = 0;
    PlacedFiles all;
    PlacedFiles loose;
    QMap<QString, PlacedFiles> folders;
    /// Those of the folders that hold a file that counts.
    QStringList counted;
    bool looseCode = false;

    FolderLevel(PlacedFiles files, qsizetype level) : depth(level), all(std::move(files)) {
        for (PlacedFile* file : all)
            (file->segments.size() > depth + 1 ? folders[file->segments[depth]] : loose).push_back(file);
        looseCode = std::ranges::any_of(loose, &PlacedFile::counts);
        for (auto folder = folders.cbegin(); folder != folders.cend(); ++folder)
            if (std::ranges::any_of(*folder, &PlacedFile::counts))
                counted.append(folder.key());
    }
    [[nodiscard]] FolderLevel inside(const QString& folder) const {
        return {folders.value(folder), depth + 1};
    }
};

PlacedFiles pointersTo(std::vector<PlacedFile>& files) {
    PlacedFiles pointers;
    pointers.reserve(files.size());
    for (PlacedFile& file : files)
        pointers.push_back(&file);
    return pointers;
}

std::optional<Role> roleOfFolder(const QString& folder) {
    return roleNamed(withoutArchiveExtension(folder));
}

/// The first folder below the label's segments holds one submission.
void place(PlacedFile& file, Label label, qsizetype labelSegments) {
    if (label.role != Role::Base && file.segments.size() > labelSegments + 1)
        label.submission = file.segments.first(labelSegments + 1).join(u'/');
    file.label = std::move(label);
    file.labelSegments = labelSegments;
}

/// A download's files, by the outermost segment that names a student, which no student can choose.
class Download {
public:
    void add(PlacedFile& file, qsizetype segment, const SubmissionName& name) {
        const QString folder = file.segments.first(segment).join(u'/');
        const QString student = tidyName(name.student);
        // Two numbers for one name are two people, as far as the numbers can be compared.
        const QString scope = (name.layout == Layout::Moodle ? folder : QString()) + u'/' + student;
        if (numbers_.value(scope, name.number) != name.number)
            namesakes_.insert(student);
        numbers_.insert(scope, name.number);
        entries_.push_back({&file, segment, student, name.number, folder});
    }

    void label(Role role) const {
        for (const auto& [file, segment, student, number, folder] : entries_) {
            const QString submission = (folder.isEmpty() ? folder : folder + u'/') + student + u'_' + number;
            const QString author =
                namesakes_.contains(student) ? QStringLiteral("%1 (%2)").arg(student, number) : student;
            file->label =
                role == Role::Known ? labelOfAuthor(author, submission) : Label{role, {}, submission};
            file->labelSegments = segment + 1;
        }
    }

private:
    struct Entry {
        PlacedFile* file;
        qsizetype segment;
        QString student;
        QString number;
        QString folder;
    };
    std::vector<Entry> entries_;
    QHash<QString, QString> numbers_;
    QSet<QString> namesakes_;
};

/// Labels known/ or questioned/, where a download may lie unpacked or as its archive.
void labelRoleFolder(const PlacedFiles& files, qsizetype depth, Role role) {
    Download download;
    for (PlacedFile* file : files) {
        const QString& first = file->segments.at(depth);
        const bool inFolder = file->segments.size() > depth + 1;
        const bool archive = fileKind(first) == FileKind::Archive;
        std::optional<SubmissionName> name = parseSubmissionName(first);
        const qsizetype segment = !name && inFolder && archive ? depth + 1 : depth;
        if (segment > depth)
            name = parseSubmissionName(file->segments.at(segment));
        if (role == Role::Base || (role == Role::Questioned && !name))
            place(*file, {role}, depth);
        else if (name)
            download.add(*file, segment, *name);
        else if (inFolder || archive)
            place(*file, labelOfAuthor(withoutArchiveExtension(first)), depth + 1);
    }
    download.label(role);
}

bool hasRoleFolder(const QStringList& folders, Role role) {
    return std::ranges::any_of(folders, [role](const QString& name) { return roleOfFolder(name) == role; });
}

/// Labels role folders by their role and, where there is no known/, other folders by their name.
void labelFolders(const FolderLevel& level) {
    const bool namesAuthors = !hasRoleFolder(level.folders.keys(), Role::Known);
    PlacedFiles authored;
    for (auto folder = level.folders.cbegin(); folder != level.folders.cend(); ++folder) {
        if (const std::optional<Role> role = roleOfFolder(folder.key()))
            labelRoleFolder(*folder, level.depth + 1, *role);
        else if (namesAuthors)
            authored.insert(authored.end(), folder->begin(), folder->end());
    }
    labelRoleFolder(authored, level.depth, Role::Known);
}

/// Looks through wrapping folders, and through several cases side by side.
bool findCases(FolderLevel level, std::vector<FolderLevel>& cases) {
    const QStringList folders = level.folders.keys();
    if (hasRoleFolder(folders, Role::Known) || hasRoleFolder(folders, Role::Questioned) ||
        (level.depth == 0 && folders.size() == 1 && level.loose.empty() &&
         hasRoleFolder(folders, Role::Base))) {
        cases.push_back(std::move(level));
        return true;
    }
    return !level.counted.isEmpty() && std::ranges::all_of(level.counted, [&](const QString& folder) {
        return findCases(level.inside(folder), cases);
    });
}

/// The folders of one program are not people.
bool looksLikeOneProgram(const QStringList& folders) {
    static const QStringList usual = QStringLiteral("src source include lib test tests main").split(u' ');
    const auto count = std::ranges::count_if(
        folders, [](const QString& name) { return usual.contains(name, Qt::CaseInsensitive); });
    return folders.contains(u"src") || 2 * count >= folders.size();
}

} // namespace

bool labelCaseFolder(std::vector<PlacedFile>& files, bool insist) {
    std::vector<FolderLevel> cases;
    if (!findCases({pointersTo(files), 0}, cases) && !insist)
        return false;
    std::ranges::for_each(cases, labelFolders);
    return true;
}

bool labelDownload(std::vector<PlacedFile>& files, Layout layout, bool insist) {
    Download download;
    QSet<QString> students;
    qsizetype lead = 0;
    for (PlacedFile& file : files) {
        bool named = false;
        for (qsizetype segment = 0; segment < file.segments.size() && !named; ++segment) {
            const std::optional<SubmissionName> name = parseSubmissionName(file.segments.at(segment));
            named = name && name->layout == layout;
            if (name && named) {
                download.add(file, segment, *name);
                students.insert(name->student);
            }
        }
        if (file.counts)
            lead += named ? 1 : -1;
    }
    // One name in the Canvas form could be chance, as in "test_2020_001_a.py".
    if (!insist && (lead <= 0 || (layout == Layout::Canvas && students.size() < 2)))
        return false;
    download.label(Role::Known);
    return true;
}

bool labelFolderPerAuthor(std::vector<PlacedFile>& files, bool insist) {
    FolderLevel level(pointersTo(files), 0);
    while (level.counted.size() == 1) {
        FolderLevel inner = level.inside(level.counted.front());
        if (inner.counted.size() < (inner.looseCode ? 2 : 1) || looksLikeOneProgram(inner.counted))
            break;
        level = std::move(inner);
    }
    if (!insist && (level.counted.size() < 2 || looksLikeOneProgram(level.counted)))
        return false;
    labelFolders(level);
    // An archive that could not be unpacked is still that person's.
    for (PlacedFile* file : level.loose)
        if (fileKind(file->segments.back()) == FileKind::Archive)
            labelRoleFolder({file}, level.depth, Role::Known);
    return true;
}

} // namespace ductus
