#include "import_plan.h"

#include "case_text.h"
#include "file_kinds.h"
#include "folder_walk.h"
#include "safe_text.h"

#include <algorithm>
#include <functional>

namespace ductus {
namespace {

/// Runs `add`, and names the source in the error if it goes past a limit.
void withinLimits(const QString& source, const std::function<void()>& add) {
    try {
        add();
    } catch (const Intake::OverLimit& over) {
        refuse(CaseText::tr("%1 was not read: %2.").arg(visibleText(source), over.limit));
    }
}

EvidencePtr numberedEvidence(std::vector<ImportItem> items) {
    std::vector<Exhibit> exhibits;
    exhibits.reserve(items.size());
    UniquePaths paths;
    for (ImportItem& item : items) {
        item.exhibit.id = std::ssize(exhibits) + 1;
        item.exhibit.path = paths.claim(item.exhibit.path);
        exhibits.push_back(std::move(item.exhibit));
    }
    return std::make_shared<const Evidence>(std::move(exhibits));
}

} // namespace

ImportPlan scanSources(const QStringList& sources, const ImportOptions& options, Progress& progress) {
    ImportPlan plan;
    for (const QString& source : sources) {
        if (source.isEmpty())
            refuse(CaseText::tr("The name of a file or folder is empty."));
        plan.sources.append(absoluteSource(source));
    }
    plan.sources.removeDuplicates();
    const QStringList names = sourceNames(plan.sources);
    Intake intake(options.limits, progress);
    for (qsizetype index = 0; index < names.size(); ++index) {
        // A lone source lends its name to the paths only where the name is a role.
        const bool named = names.size() > 1 || roleNamed(withoutArchiveExtension(names[index]));
        const QString& source = plan.sources.at(index);
        withinLimits(source, [&] { addSource(intake, source, named ? names[index] : QString()); });
    }
    plan.items = intake.finish();

    const auto pathOf = [](const ImportItem& item) -> const QString& { return item.exhibit.path; };
    const auto before = [&pathOf](const ImportItem& left, const ImportItem& right) {
        return pathOf(left) < pathOf(right);
    };
    if (!std::ranges::is_sorted(plan.items, before))
        std::ranges::stable_sort(plan.items, before);
    UniquePaths paths;
    for (ImportItem& item : plan.items)
        item.exhibit.path = paths.claim(item.exhibit.path);
    applyLayout(plan, options);
    return plan;
}

EvidencePtr readEvidence(const QStringList& sources, Layout layout, Progress& progress) {
    const QStringList names = sourceNames(sources);
    std::vector<ImportItem> items;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        ImportPlan plan = scanSources({sources[index]}, {.layout = layout}, progress);
        for (ImportItem& item : plan.items) {
            if (sources.size() > 1 && item.exhibit.path != names[index])
                item.exhibit.path = joinPath(names[index], item.exhibit.path);
            items.push_back({std::move(item.exhibit), {}});
        }
    }
    return numberedEvidence(std::move(items));
}

ImportPlan scanSubmissions(const QStringList& sources, Progress& progress) {
    const QStringList names = sourceNames(sources);
    ImportPlan all;
    UniquePaths submissions;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        const QString name = submissions.claim(names[index]);
        ImportPlan plan =
            scanSources({sources[index]}, {.label = Label{Role::Questioned, {}, name}}, progress);
        for (ImportItem& item : plan.items) {
            const bool isLoneFile = item.exhibit.origin == plan.sources;
            item.exhibit.path = isLoneFile ? name : joinPath(name, item.exhibit.path);
            all.items.push_back(std::move(item));
        }
        all.sources += plan.sources;
    }
    return all;
}

EvidencePtr makeEvidence(ImportPlan plan) {
    return numberedEvidence(std::move(plan.items));
}

EvidencePtr readFiles(const QStringList& paths, Progress& progress) {
    const QStringList names = sourceNames(paths);
    Intake intake({}, progress);
    for (qsizetype index = 0; index < paths.size(); ++index)
        withinLimits(paths[index], [&] { addLooseFile(intake, paths[index], names[index]); });
    return numberedEvidence(intake.finish());
}

} // namespace ductus
