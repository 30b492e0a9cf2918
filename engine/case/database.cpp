#include "database.h"

#include "case_text.h"
#include "safe_text.h"

#include <QSqlDriver>
#include <QSqlError>
#include <QThread>

#include <atomic>

namespace ductus {
namespace {

/// SQLite's primary result codes.
enum class SqliteFault : std::uint8_t {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

/// Qt would bind a null string or array as NULL.
QVariant neverNull(const QVariant& value) {
    if (value.typeId() == QMetaType::QString && value.toString().isNull())
        return QStringLiteral("");
    if (value.typeId() == QMetaType::QByteArray && value.toByteArray().isNull())
        return QByteArray("");
    return value;
}

} // namespace

Database::Database(const QString& file, bool readOnly) : file_(file), readOnly_(readOnly) {
    static std::atomic<int> connections = 0;
    connection_ =
        QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), QStringLiteral("ductus-%1").arg(++connections));
    try {
        if (!connection_.isValid())
            refuse(CaseText::tr("Qt's SQLite driver is not installed."));
        connection_.setDatabaseName(file.isEmpty() ? QStringLiteral(":memory:") : file);
        connection_.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=20000") +
                                      (readOnly ? QStringLiteral(";QSQLITE_OPEN_READONLY") : QString()));
        if (!connection_.open())
            refuseFault(connection_.lastError());
        // The file may be hostile, and no part of it may spill into temporary files or linger once deleted.
        for (const char* setting : {"trusted_schema = OFF", "cell_size_check = ON", "temp_store = MEMORY",
                                    "secure_delete = ON", "synchronous = EXTRA"})
            run(QStringLiteral("PRAGMA ") + QLatin1String(setting));
    } catch (const Error&) {
        close();
        throw;
    }
    // An object of no thread can be taken up by any thread.
    connection_.driver()->moveToThread(nullptr);
}

Database::~Database() {
    connection_.driver()->moveToThread(QThread::currentThread());
    close();
}

void Database::close() {
    const QString name = connection_.connectionName();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::run(const QString& sql, const QVariantList& values) {
    Statement(*this, sql).run(values);
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    Statement statement(*this, sql);
    return statement.run(values).next() ? statement.value(0) : QVariant();
}

void Database::refuseDamaged(const QString& detail) const {
    throw DamagedProject(CaseText::tr("The project %1 is damaged, or was changed outside Ductus: %2")
                             .arg(visibleText(file_), detail)
                             .toStdString());
}

void Database::refuseForeign() const {
    refuse(CaseText::tr("%1 is not a Ductus project.").arg(visibleText(file_)));
}

void Database::refuseFault(const QSqlError& fault) const {
    const QString name = visibleText(file_);
    switch (static_cast<SqliteFault>(fault.nativeErrorCode().toUInt() & 0xFFU)) {
    case SqliteFault::Busy:
    case SqliteFault::Locked:
        refuse(CaseText::tr("Another program is using %1. Try again when it has finished.").arg(name));
    case SqliteFault::ReadOnly:
        refuse(CaseText::tr("%1 is read-only. Save a copy elsewhere to change it.").arg(name));
    case SqliteFault::Full:
        refuse(CaseText::tr("The disk is full, so nothing in %1 was changed.").arg(name));
    case SqliteFault::InputOutput:
        refuse(CaseText::tr("The disk is full or failing, so nothing in %1 was changed.").arg(name));
    case SqliteFault::CannotOpen:
        refuse(
            CaseText::tr("Could not open %1. Check the permissions of the file and its folder.").arg(name));
    case SqliteFault::NotADatabase:
        refuseForeign();
    }
    refuseDamaged(visibleText(fault.databaseText()));
}

Statement::Statement(Database& database, const QString& sql)
    : database_(database), query_(database.connection_) {
    query_.setForwardOnly(true);
    if (!query_.prepare(sql))
        database_.refuseFault(query_.lastError());
}

Statement& Statement::run(const QVariantList& values) {
    for (int index = 0; index < values.size(); ++index)
        query_.bindValue(index, neverNull(values[index]));
    if (!query_.exec())
        database_.refuseFault(query_.lastError());
    return *this;
}

bool Statement::next() {
    if (query_.next())
        return true;
    if (query_.lastError().isValid())
        database_.refuseFault(query_.lastError());
    return false;
}

Transaction::Transaction(Database& database, Mode mode) : database_(database) {
    database_.connection_.driver()->moveToThread(QThread::currentThread());
    try {
        database_.run(mode == Mode::Write ? QStringLiteral("BEGIN IMMEDIATE") : QStringLiteral("BEGIN"));
    } catch (const Error&) {
        release();
        throw;
    }
    open_ = true;
}

Transaction::~Transaction() {
    release();
}

void Transaction::commit() {
    database_.run(QStringLiteral("COMMIT"));
    open_ = false;
}

void Transaction::release() {
    // This fails harmlessly where SQLite has rolled back by itself, as it does on a full disk.
    if (open_)
        database_.connection_.rollback();
    database_.connection_.driver()->moveToThread(nullptr);
}

} // namespace ductus
