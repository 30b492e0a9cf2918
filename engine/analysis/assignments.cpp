#include "assignments.h"

#include "assignment_table.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace ductus {
namespace {

/// One spelling for "Lesson_02" and "lesson2", without the author's name.
QString normalizeName(const QString& name, const QString& author) {
    static const QRegularExpression noise(QStringLiteral(R"([^\p{L}\p{N}]|(?<!\d)0+(?=\d))"));
    constexpr qsizetype minAuthorLength = 4;
    QString result = name.toCaseFolded().remove(noise);
    if (const QString own = author.toCaseFolded().remove(noise); own.size() >= minAuthorLength)
        result.remove(own);
    return result;
}

/// The names that could be the exhibit's assignment, the most specific first.
QStringList listCandidateNames(const Exhibit& exhibit) {
    const Label& label = exhibit.label;
    const QString stem = normalizeName(QFileInfo(exhibit.fileName()).completeBaseName(), label.author);
    QStringList directories = exhibit.path.split(u'/');
    directories.removeLast();
    directories.removeIf([](const QString& name) { return roleNamed(name).has_value(); });
    QStringList names;
    QStringList directoryNames;
    for (const QString& directory : directories) {
        const QString name = normalizeName(directory, label.author);
        if (directory != label.author && !name.isEmpty()) {
            names.append(name + u'/' + stem);
            directoryNames.append(name + u'/');
        }
    }
    if (!stem.isEmpty())
        names.append(stem);
    return names + directoryNames;
}

struct NameUse {
    QSet<QString> people;
    qsizetype fileCount = 0;
};

} // namespace

QString getSubmissionName(const Exhibit& exhibit) {
    if (!exhibit.label.submission.isEmpty() || exhibit.label.role != Role::Questioned)
        return exhibit.label.submission;
    const QString directory = exhibit.path.section(u'/', 0, 0);
    return directory == exhibit.path || roleNamed(directory) ? QString() : directory;
}

std::vector<AssignmentLabel> findAssignments(const Evidence& evidence,
                                             std::span<const Exhibit* const> exhibits) {
    constexpr qsizetype minPersonCount = 3;
    // A name that each person uses many times, as "main" or "src", does not tell assignments apart.
    constexpr qsizetype maxFilesPerPerson = 4;

    const bool isLabelled = !evidence.authors().isEmpty();
    std::vector<QStringList> candidates;
    QHash<QString, NameUse> uses;
    for (const Exhibit* exhibit : exhibits) {
        candidates.push_back(listCandidateNames(*exhibit));
        if (isLabelled && exhibit->label.role != Role::Known)
            continue;
        // Without labels, the files of one directory may be one person's.
        const QString person = isLabelled ? exhibit->label.author : QFileInfo(exhibit->path).path();
        for (const QString& name : candidates.back()) {
            uses[name].people.insert(person);
            ++uses[name].fileCount;
        }
    }
    const auto isAssignment = [&](const QString& name) {
        const auto use = uses.constFind(name);
        return use != uses.cend() && use->people.size() >= minPersonCount &&
               use->fileCount <= maxFilesPerPerson * use->people.size();
    };
    const QHash<QString, QString> declared = readDeclaredAssignments(evidence);
    std::vector<AssignmentLabel> labels;
    for (const auto [exhibit, names] : std::views::zip(exhibits, candidates)) {
        const auto inferred = std::ranges::find_if(names, isAssignment);
        if (const QString name = declared.value(exhibit->path); !name.isEmpty())
            labels.push_back({name, true});
        else
            labels.push_back({inferred == names.end() ? QString() : *inferred});
    }
    return labels;
}

} // namespace ductus
