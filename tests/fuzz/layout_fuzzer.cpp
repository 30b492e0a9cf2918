#include "fuzzing.h"
#include "import_plan.h"
#include "intake.h"

namespace ductus {

/// Layouts and the author table. The input is paths, one a line, then an empty line and the table.
void fuzz(std::string_view input) {
    const QString text = QString::fromUtf8(input.data(), std::ssize(input));
    const auto table =
        std::make_shared<const std::string>(text.section(QStringLiteral("\n\n"), 1).toStdString());
    ImportPlan plan;
    UniquePaths paths;
    for (const QString& line : text.section(QStringLiteral("\n\n"), 0, 0).split(u'\n')) {
        const QStringList segments = line.split(u'/', Qt::SkipEmptyParts);
        if (segments.isEmpty() || segments.size() > IntakeLimits().pathDepth)
            continue;
        Exhibit exhibit{.path = paths.claim(segments.join(u'/')), .text = table};
        if (exhibit.path.endsWith(u".csv", Qt::CaseInsensitive))
            exhibit.setAside = SetAside::NotCode;
        plan.items.push_back({exhibit, {}});
    }
    applyLayout(plan, {});
    const ImportPlan recognised = plan;
    for (const Layout layout : {Layout::CaseFolder, Layout::AuthorTable, Layout::Moodle, Layout::Canvas,
                                Layout::FolderPerAuthor, Layout::Unlabelled}) {
        applyLayout(plan, {.layout = layout});
        for (const ImportItem& item : plan.items)
            promise((item.exhibit.label.role == Role::Known) != item.exhibit.label.author.isEmpty(),
                    "known files, and no others, have an author");
    }
    applyLayout(plan, {});
    for (std::size_t index = 0; index < plan.items.size(); ++index)
        promise(plan.items[index].exhibit.label == recognised.items[index].exhibit.label &&
                    plan.items[index].exhibit.setAside == recognised.items[index].exhibit.setAside,
                "trying another layout leaves no trace");
}

} // namespace ductus
