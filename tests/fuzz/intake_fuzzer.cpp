#include "exhibit_text.h"
#include "fuzzing.h"
#include "intake.h"

#include <QBuffer>

namespace ductus {

/// Archives, archives within them, and notebooks.
void fuzz(std::string_view input) {
    const IntakeLimits limits{.fileBytes = 20'000,
                              .notebookBytes = 40'000,
                              .innerArchiveBytes = 40'000,
                              .entries = 200,
                              .unpackedBytes = mebibyte,
                              .keptBytes = mebibyte / 4};
    QByteArray bytes(input.data(), std::ssize(input));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const QString name = input.starts_with('{') ? QStringLiteral("a.ipynb") : QStringLiteral("a");
    Progress progress;
    Intake intake(limits, progress);
    intake.addFile({.path = name, .origin = {name}, .size = bytes.size()}, buffer);
    ImportPlan plan{.items = intake.finish()};
    applyLayout(plan, {});

    promise(!plan.items.empty(), "nothing vanishes in silence");
    for (const auto& [exhibit, kept] : plan.items) {
        promise(exhibit.path.startsWith(name) && !exhibit.path.split(u'/').contains(u".."),
                "an entry stays inside its archive");
        promise(!exhibit.analysed() || (exhibit.text && !kept.isEmpty()),
                "what is analysed has text and bytes");
        if (!exhibit.text)
            continue;
        Exhibit reopened{.path = exhibit.path};
        readText(reopened, kept, exhibit.encoding, limits);
        promise(reopened.text && *reopened.text == *exhibit.text, "a project reads the same text again");
    }
}

} // namespace ductus
