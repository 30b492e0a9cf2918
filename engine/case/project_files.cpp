#include "audit_log.h"
#include "case_text.h"
#include "file_kinds.h"
#include "folder_walk.h"
#include "project_state.h"
#include "project_tables.h"
#include "safe_text.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryFile>
#include <QtEndian>

namespace ductus {
namespace {

/// Inside a transaction, makes the database an empty case.
Seal startCase(Database& database, const CaseDetails& details) {
    createSchema(database);
    writeDetails(database, details);
    Seal seal;
    for (const SealedTable table : sealedTables)
        seal.update(database, table, Progress());
    appendAudit(database, AuditAction::Created, {{QStringLiteral("details"), detailsAsJson(details)}}, seal);
    return seal;
}

/// Puts an empty project under the name in one step. Evidence goes in afterwards, under SQLite's journal,
/// so a crash leaves neither half a project nor evidence in a temporary file.
void reserveProjectFile(const QString& file) {
    // SQLite would play another project's journal back into the new one.
    for (const QString& taken : {file, QString(file + QStringLiteral("-journal"))})
        if (QFileInfo::exists(taken) || QFileInfo(taken).isSymLink())
            refuse(CaseText::tr(
                       "%1 exists already, and Ductus never replaces a file with a project. Choose another "
                       "name.")
                       .arg(visibleText(taken)));
    QTemporaryFile empty(file + QStringLiteral(".XXXXXX"));
    const auto fail = [&] {
        refuse(CaseText::tr("Could not write %1: %2").arg(visibleText(file), empty.errorString()));
    };
    if (!empty.open())
        fail();
    try {
        Database database(empty.fileName());
        Transaction transaction(database, Transaction::Mode::Write);
        startCase(database, {});
        transaction.commit();
    } catch (const Error& error) {
        refuse(QString::fromUtf8(error.what()).replace(visibleText(empty.fileName()), visibleText(file)));
    }
    if (!empty.rename(file))
        fail();
    empty.setAutoRemove(false);
}

std::unique_ptr<Database> openProjectFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        refuse(CaseText::tr("There is no project file %1.").arg(visibleText(path)));
    // The journal lies beside the file, so a change needs the folder too.
    const bool writable = file.isWritable() && QFileInfo(file.canonicalPath()).isWritable();
    return std::make_unique<Database>(absoluteSource(path), !writable);
}

Verification verifyDatabase(Database& database, Progress& progress) {
    Verification verification;
    try {
        const Transaction transaction(database, Transaction::Mode::Read);
        loadCase(database, verification, progress);
        const QString structure = database.value(QStringLiteral("PRAGMA integrity_check(1)")).toString();
        if (structure != u"ok")
            database.refuseDamaged(visibleText(structure.simplified()));
        std::int64_t damaged = 0;
        readDescriptors(database, damaged);
        if (damaged > 0)
            verification.problems.append(
                CaseText::tr("Cached descriptors that are damaged, and will be computed again: %1.")
                    .arg(countText(damaged)));
    } catch (const DamagedProject& damage) {
        verification.problems.append(QString::fromUtf8(damage.what()));
    }
    return verification;
}

} // namespace

std::shared_ptr<Project> Project::inMemory(const CaseDetails& details) {
    auto state = std::make_unique<State>();
    state->database = std::make_unique<Database>();
    {
        Transaction transaction(*state->database, Transaction::Mode::Write);
        startCase(*state->database, details);
        Progress unwatched;
        state->takeInOutsideChanges(unwatched);
        transaction.commit();
    }
    return std::shared_ptr<Project>(new Project(std::move(state)));
}

std::shared_ptr<Project> Project::create(const QString& file, const CaseDetails& details) {
    std::shared_ptr<Project> project = inMemory(details);
    Progress unwatched;
    project->saveAs(file, unwatched);
    return project;
}

std::shared_ptr<Project> Project::open(const QString& path, Progress& progress) {
    if (isProjectFile(path)) {
        auto state = std::make_unique<State>();
        state->database = openProjectFile(path);
        state->reading([&](Database& /*database*/) { state->takeInOutsideChanges(progress); });
        return std::shared_ptr<Project>(new Project(std::move(state)));
    }
    const ImportPlan plan = scanSources({path}, {}, progress);
    if (plan.layout == Layout::Unlabelled) {
        QStringList lines{CaseText::tr("Could not tell who wrote the files in %1.").arg(visibleText(path))};
        if (plan.items.size() == 1 && !plan.items.front().exhibit.analysed())
            lines.append(setAsideReason(plan.items.front().exhibit));
        refuse((lines << plan.warnings << expectedLayouts()).join(u'\n'));
    }
    std::shared_ptr<Project> project =
        inMemory({.title = withoutArchiveExtension(QFileInfo(plan.sources.front()).fileName())});
    project->import(plan, progress);
    project->state_->warnings = plan.warnings;
    return project;
}

bool Project::isProjectFile(const QString& path) {
    constexpr qsizetype applicationIdAt = 68;
    constexpr qsizetype headerBytes = 100;
    const QFileInfo info(path);
    if (info.suffix().compare(u"ductus", Qt::CaseInsensitive) == 0)
        return !info.isDir();
    QFile file(path);
    const QByteArray header =
        info.isFile() && file.open(QIODevice::ReadOnly) ? file.read(headerBytes) : QByteArray();
    return header.size() == headerBytes && header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.constData() + applicationIdAt) == projectApplicationId;
}

void Project::saveAs(const QString& file, Progress& progress) {
    const QString path = absoluteSource(file);
    const std::scoped_lock lock(state_->turn);
    reserveProjectFile(path);
    auto discard = qScopeGuard([&path] { QFile::remove(path); });
    auto target = std::make_unique<Database>(path);
    {
        const Transaction reading(*state_->database, Transaction::Mode::Read);
        state_->takeInOutsideChanges(progress);
        CaseSnapshot saved = *state_->snapshot();
        Transaction writing(*target, Transaction::Mode::Write);
        createSchema(*target);
        copyTables(*state_->database, *target, progress);
        appendAudit(*target, AuditAction::Saved, {{QStringLiteral("file"), path}}, saved.seal);
        const std::int64_t version = target->value(QStringLiteral("PRAGMA data_version")).toLongLong();
        writing.commit();
        discard.dismiss();
        saved.file = path;
        saved.readOnly = false;
        state_->dataVersion = version;
        state_->publish(std::move(saved));
    }
    state_->database = std::move(target);
}

Verification Project::verify(Progress& progress) const {
    const std::scoped_lock lock(state_->turn);
    // A connection of its own reads the disk, and not the pages that this one has cached.
    const QString& file = state_->database->file();
    return file.isEmpty() ? verifyDatabase(*state_->database, progress) : verifyFile(file, progress);
}

Verification Project::verifyFile(const QString& file, Progress& progress) {
    try {
        return verifyDatabase(*openProjectFile(file), progress);
    } catch (const DamagedProject& damage) {
        return {.problems = {QString::fromUtf8(damage.what())}};
    }
}

} // namespace ductus
