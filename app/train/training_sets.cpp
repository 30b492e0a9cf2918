#include "training_sets.h"

#include "error.h"
#include "hashing.h"
#include "import_plan.h"
#include "parallel.h"
#include "safe_text.h"
#include "stripped_view.h"

#include <QFileInfo>

#include <iostream>

namespace ductus {

void SetReader::readSet(const QString& set, std::uint32_t collection, FilesByAuthor& files) const {
    Progress progress;
    const EvidencePtr evidence = readEvidence({set}, Layout::FolderPerAuthor, progress);
    std::vector<const Exhibit*> exhibits;
    std::vector<std::string_view> texts;
    const auto leaveOut = [](const Exhibit& exhibit, const QString& reason) {
        std::cerr << "Left out " << visibleText(exhibit.path).toStdString() << ": " << reason.toStdString()
                  << '\n';
    };
    for (const Exhibit& exhibit : evidence->exhibits()) {
        if (!exhibit.analysed()) {
            leaveOut(exhibit, setAsideReason(exhibit));
        } else if (exhibit.label.role != Role::Known) {
            leaveOut(exhibit, "It lies in no author's folder.");
        } else if (stripped_ && !hasStrippedView(exhibit.language)) {
            leaveOut(exhibit, "Its language has no stripped view.");
        } else {
            exhibits.push_back(&exhibit);
            texts.push_back(*exhibit.text);
        }
    }
    const auto views = stripped_ ? strippedViews(texts, progress) : std::vector<StrippedView>();
    std::vector<NormalizedSource> styles(exhibits.size());
    parallelFor(styles.size(), [&](std::size_t index) {
        styles[index] =
            normalizeSource(stripped_ ? views[index].text : texts[index], exhibits[index]->language);
    });

    for (std::size_t index = 0; index < styles.size(); ++index) {
        const Exhibit& exhibit = *exhibits[index];
        const std::uint64_t task = stableHash(QFileInfo(exhibit.path).completeBaseName().toStdString());
        if (styles[index].text.empty())
            leaveOut(exhibit, "No code is left of it.");
        else
            files[exhibit.label.author].push_back({std::move(styles[index]), collection, task});
    }
}

Collection SetReader::readSets(const QStringList& sets) {
    FilesByAuthor filesByAuthor;
    for (std::uint32_t index = 0; index < sets.size(); ++index)
        readSet(sets[index], index, filesByAuthor);
    if (filesByAuthor.empty())
        throw Error("No labelled code was found in " + sets.join(", ").toStdString() +
                    "; a set is SET/AUTHOR/FILE.");
    Collection collection{.path = sets.front().toStdString()};
    for (auto& [name, files] : filesByAuthor) {
        if (!names_.contains(name))
            names_.append(name);
        collection.authorIds.push_back(static_cast<std::uint32_t>(names_.indexOf(name)));
        collection.code.push_back(std::move(files));
    }
    return collection;
}

Collection SetReader::splitInHalf(Collection& collection) const {
    std::multimap<std::uint64_t, std::size_t> draws;
    for (std::size_t index = 0; index < collection.authorIds.size(); ++index)
        draws.emplace(stableHash(names_[collection.authorIds[index]].toStdString(), 1), index);
    Collection moved{.path = collection.path};
    Collection kept = moved;
    for (const auto& [draw, index] : draws) {
        Collection& target = moved.code.size() < draws.size() / 2 ? moved : kept;
        target.authorIds.push_back(collection.authorIds[index]);
        target.code.push_back(std::move(collection.code[index]));
    }
    collection = std::move(kept);
    return moved;
}

void SetReader::requireApart(const Collection& training, const Collection& validation) const {
    const auto shared = std::ranges::find_first_of(validation.authorIds, training.authorIds);
    if (shared != validation.authorIds.end())
        throw Error("The author " + visibleText(names_[*shared]).toStdString() +
                    " is in both a training and a validation set.");
}

} // namespace ductus
