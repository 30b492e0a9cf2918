#include "commands.h"
#include "invocation.h"
#include "project.h"
#include "safe_text.h"

#include <QFileInfo>

#include <array>

namespace ductus {
namespace {

struct DetailOption {
    const char* name;
    const char* description;
    QString CaseDetails::* field;
};

constexpr auto detailOptions = std::to_array<DetailOption>({
    {"title", QT_TRANSLATE_NOOP("Cli", "The case's title, for the report."), &CaseDetails::title},
    {"case-number", QT_TRANSLATE_NOOP("Cli", "Its number."), &CaseDetails::caseNumber},
    {"laboratory", QT_TRANSLATE_NOOP("Cli", "The laboratory."), &CaseDetails::laboratory},
    {"examiner", QT_TRANSLATE_NOOP("Cli", "The examiner."), &CaseDetails::examiner},
    {"requester", QT_TRANSLATE_NOOP("Cli", "Who asked for the examination."), &CaseDetails::requester},
    {"scope", QT_TRANSLATE_NOOP("Cli", "What was asked."), &CaseDetails::scope},
});

CaseDetails withGivenDetails(CaseDetails details, const Invocation& invocation) {
    for (const DetailOption& option : detailOptions)
        if (invocation.has(option.name))
            details.*option.field = invocation.value(option.name);
    return details;
}

ImportOptions importOptionsOf(const Invocation& invocation) {
    ImportOptions options{.authorTable = invocation.value("author-table")};
    // In the order of Layout.
    const QStringList layouts{"case", "table", "moodle", "canvas", "folders", "unlabelled"};
    if (invocation.has("layout"))
        options.layout = static_cast<Layout>(invocation.choice("layout", layouts, 0));
    if (invocation.has("role") || invocation.has("author")) {
        const auto role = static_cast<Role>(invocation.choice("role", {"known", "questioned", "base"}, 0));
        const QString author = invocation.value("author").trimmed();
        if ((role == Role::Known) == author.isEmpty())
            throw UsageError(Cli::tr("Known files need --author, and other files take none."));
        options.label = {.role = role, .author = author};
    }
    return options;
}

void printPlan(const ImportPlan& plan) {
    printLine("file,role,author,set_aside");
    for (const ImportItem& item : plan.items) {
        const Exhibit& exhibit = item.exhibit;
        printLine(QStringList{csvCell(exhibit.path), roleName(exhibit.label.role),
                              csvCell(exhibit.label.author),
                              exhibit.setAside ? setAsideName(*exhibit.setAside) : QString()}
                      .join(u','));
    }
}

void warnOfPlan(const ImportPlan& plan, const ImportOptions& options) {
    for (const QString& warning : plan.warnings)
        warn(warning);
    if (plan.layout == Layout::Unlabelled && !options.label && !options.layout)
        warn(Cli::tr("The paths do not say who wrote the files, so all count as questioned. Use --author or "
                     "--author-table, or one of these layouts:\n%1")
                 .arg(expectedLayouts()));
    for (const ImportItem& item : plan.items)
        if (!item.exhibit.analysed())
            warn(Cli::tr("%1 is set aside. %2")
                     .arg(visibleText(item.exhibit.path), setAsideReason(item.exhibit)));
}

void warnOfDuplicates(const Evidence& evidence) {
    for (const Duplicates& duplicates : evidence.duplicates()) {
        if (!duplicates.acrossAuthors && !duplicates.knownAndQuestioned)
            continue;
        QStringList paths;
        for (const ExhibitId exhibit : duplicates.exhibits)
            paths.push_back(visibleText(evidence.find(exhibit)->path));
        warn(Cli::tr("The same text has different labels: %1").arg(paths.join(", ")));
    }
}

void requireProjectFile(const QString& path) {
    if (!QFileInfo::exists(path))
        fail(Cli::tr("%1 does not exist.").arg(path));
    if (!QFileInfo(path).isFile() || !Project::isProjectFile(path))
        fail(Cli::tr("%1 is not a Ductus project.").arg(path));
}

} // namespace

void importCommand(Invocation& invocation) {
    invocation.addOption("into", Cli::tr("The project to make or extend."), "file");
    invocation.addOption("preview", Cli::tr("Print who would get which file, and import nothing."));
    invocation.addOption(
        "layout", Cli::tr("case, table, moodle, canvas, folders or unlabelled. Usually it is recognised."),
        "layout");
    invocation.addOption("author-table", Cli::tr("A CSV file that maps files to authors."), "file");
    invocation.addOption("author", Cli::tr("Import everything as this author's known files."), "name");
    invocation.addOption("role", Cli::tr("Import everything as known, questioned or base."), "role");
    for (const DetailOption& option : detailOptions)
        invocation.addOption(option.name, Cli::tr(option.description), "text");
    const QStringList sources = invocation.parse({"SOURCE..."});
    const ImportOptions options = importOptionsOf(invocation);
    const QString file = invocation.has("preview") ? QString() : invocation.required("into");
    const bool extending = QFileInfo::exists(file);
    if (extending)
        requireProjectFile(file);

    Progress& progress = invocation.progress();
    const ImportPlan plan = scanSources(sources, options, progress);
    warnOfPlan(plan, options);
    if (file.isEmpty()) {
        printPlan(plan);
        return;
    }
    if (plan.items.empty())
        fail(Cli::tr("There is nothing to import."));
    const auto project =
        extending ? Project::open(file, progress) : Project::create(file, withGivenDetails({}, invocation));
    const ImportOutcome outcome = project->import(plan, progress);
    if (const CaseDetails details = withGivenDetails(project->details(), invocation);
        details != project->details())
        project->setDetails(details);
    warnOfDuplicates(*project->evidence());
    printLine(Cli::tr("Exhibits added: %1. Already in the case: %2. Known authors: %3.")
                  .arg(outcome.added.size())
                  .arg(outcome.alreadyPresent)
                  .arg(project->evidence()->authors().size()));
}

void verifyCommand(Invocation& invocation) {
    const QString file = invocation.parse({"PROJECT"}).front();
    requireProjectFile(file);
    const Verification verification = Project::verifyFile(file, invocation.progress());
    if (!verification.intact())
        fail(Cli::tr("The project does not verify:\n%1").arg(verification.problems.join(u'\n')));
    printLine(Cli::tr("The project is intact. Exhibits checked: %1. Log entries checked: %2.\nLast hash: %3")
                  .arg(verification.exhibitsChecked)
                  .arg(verification.entriesChecked)
                  .arg(verification.lastHash));
}

} // namespace ductus
