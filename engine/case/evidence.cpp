#include "evidence.h"

#include "digest.h"

#include <QSet>

#include <algorithm>
#include <unordered_map>

namespace ductus {
namespace {

QString fingerprintOf(const std::vector<Exhibit>& exhibits) {
    Digest digest;
    for (const Exhibit& exhibit : exhibits) {
        digest.add(QByteArray::number(static_cast<qlonglong>(exhibit.id)));
        digest.add(languageName(exhibit.language));
        for (const QString& field : {exhibit.path, exhibit.sha256, roleName(exhibit.label.role),
                                     exhibit.label.author, exhibit.label.submission, exhibit.encoding,
                                     exhibit.setAside ? setAsideName(*exhibit.setAside) : QString()})
            digest.add(field.toUtf8());
    }
    return digest.hex();
}

Duplicates describeCopies(const std::vector<const Exhibit*>& copies) {
    Duplicates group;
    QSet<QString> authors;
    bool questioned = false;
    for (const Exhibit* copy : copies) {
        group.exhibits.push_back(copy->id);
        questioned = questioned || copy->label.role == Role::Questioned;
        if (copy->label.role == Role::Known)
            authors.insert(copy->label.author);
    }
    group.acrossAuthors = authors.size() > 1;
    group.knownAndQuestioned = questioned && !authors.isEmpty();
    return group;
}

std::vector<Duplicates> findDuplicates(const std::vector<Exhibit>& exhibits) {
    std::unordered_map<std::string_view, std::vector<const Exhibit*>> byText(exhibits.size());
    for (const Exhibit& exhibit : exhibits)
        if (exhibit.analysed() && exhibit.text)
            byText[*exhibit.text].push_back(&exhibit);
    std::vector<Duplicates> groups;
    for (const auto& [text, copies] : byText)
        if (copies.size() > 1)
            groups.push_back(describeCopies(copies));
    std::ranges::sort(groups, {}, [](const Duplicates& group) { return group.exhibits.front(); });
    return groups;
}

} // namespace

Evidence::Evidence(std::vector<Exhibit> exhibits) : exhibits_(std::move(exhibits)) {
    if (!std::ranges::is_sorted(exhibits_, {}, &Exhibit::id))
        std::ranges::sort(exhibits_, {}, &Exhibit::id);
    QSet<QString> authors;
    for (const Exhibit& exhibit : exhibits_)
        if (exhibit.analysed() && exhibit.label.role == Role::Known)
            authors.insert(exhibit.label.author);
    authors_ = authors.values();
    authors_.sort();
    duplicates_ = findDuplicates(exhibits_);
    fingerprint_ = fingerprintOf(exhibits_);
}

const Exhibit* Evidence::find(ExhibitId id) const {
    const auto found = std::ranges::lower_bound(exhibits_, id, {}, &Exhibit::id);
    return found != exhibits_.end() && found->id == id ? &*found : nullptr;
}

} // namespace ductus
