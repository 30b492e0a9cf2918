#include "case_run.h"
#include "export_file.h"
#include "invocation.h"
#include "project.h"
#include "report.h"
#include "translations.h"

#include <QApplication>

namespace ductus {
namespace {

void addReportOptions(Invocation& invocation) {
    invocation.addOption("out", Cli::tr("The PDF to write."), "file");
    invocation.addOption("paper", Cli::tr("a4 or letter. The default follows the system's locale."), "size");
    invocation.addOption("language", Cli::tr("One of these: %1.").arg(availableLanguages().join(", ")),
                         "code");
    invocation.addOption("author", Cli::tr("Report on this known author alone, and expose nobody else."),
                         "name");
    invocation.addOption("pseudonymise", Cli::tr("Replace authors' names and paths."));
    invocation.addOption("key", Cli::tr("Write who is behind each pseudonym to this CSV file."), "file");
    invocation.addOption("amend", Cli::tr("Replace the project's last report, for this reason."), "reason");
    addAnalysisOptions(invocation);
}

ReportOptions reportOptionsOf(const Invocation& invocation, const Project& project) {
    ReportOptions options{.onlyAuthor = invocation.value("author"),
                          .pseudonymise = invocation.has("pseudonymise")};
    options.paper = static_cast<Paper>(
        invocation.choice("paper", {"a4", "letter"}, static_cast<std::size_t>(options.paper)));
    if (invocation.has("author") && !project.evidence()->authors().contains(options.onlyAuthor))
        fail(Cli::tr("The case has no known author \"%1\".").arg(options.onlyAuthor));
    if (invocation.has("amend")) {
        const std::vector<AuditEntry> earlier = earlierReports(project);
        if (earlier.empty())
            fail(Cli::tr("The case's audit log shows no report to amend."));
        options.amendment = {earlier.back(), invocation.required("amend")};
    }
    return options;
}

/// Two operands are two files, or two sets of files, with no case around them.
std::shared_ptr<Project> openReportedCase(const QStringList& paths, Progress& progress) {
    if (paths.size() == 1)
        return openCase(paths.front(), progress).project;
    auto project = Project::inMemory();
    project->import(std::ranges::any_of(paths, isSubmissionSource)
                        ? scanSubmissions(paths, progress)
                        : scanSources(paths, {.label = Label{.role = Role::Questioned}}, progress),
                    progress);
    return project;
}

/// Neither file need exist.
bool isSamePath(const QString& first, const QString& second) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(first.toStdU16String())) ==
           std::filesystem::weakly_canonical(std::filesystem::absolute(second.toStdU16String()));
}

void writeReport(Invocation& invocation) {
    addReportOptions(invocation);
    const QStringList paths = invocation.parse({"CASE..."});
    const QString output = invocation.required("out");
    if (paths.size() > 2)
        throw UsageError(Cli::tr("Name one case, or two files to compare."));
    if (invocation.has("language") && !availableLanguages().contains(invocation.value("language")))
        throw UsageError(
            Cli::tr("--%1 takes one of these: %2.").arg("language", availableLanguages().join(", ")));
    installTranslations(invocation.value("language"));
    AnalysisChoices choices = readAnalysisOptions(invocation);
    if (paths.size() == 2 && std::ranges::any_of(paths, isSubmissionSource))
        choices.settings.unit = AnalysisUnit::Submission;
    if (invocation.has("key") && isSamePath(invocation.required("key"), output))
        throw UsageError(
            Cli::tr(
                "--key and --out both name %1. The key holds the real names, so it needs a file of its own.")
                .arg(output));

    Progress& progress = invocation.progress();
    const auto project = openReportedCase(paths, progress);
    const ReportOptions options = reportOptionsOf(invocation, *project);
    checkOutput(invocation.value("key"), *project->evidence());
    CaseRun run({project, project->evidence()}, choices, output, progress);
    run.addEverything();
    run.record();
    const ReportSource source{.project = project,
                              .findings = std::make_shared<const CaseFindings>(std::move(run.findings())),
                              .analysis = run.analysis()};
    saveReport(renderReport(source, options, progress), output, project.get());
    if (invocation.has("key"))
        writeExport(invocation.required("key"), pseudonymKey(source));
}

} // namespace
} // namespace ductus

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return ductus::runGuarded([] {
        ductus::Invocation invocation("report", ductus::Cli::tr("Write the evidence report as a PDF."),
                                      QCoreApplication::arguments().mid(1));
        ductus::writeReport(invocation);
    });
}
