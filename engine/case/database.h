#pragma once

#include "error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <cstdint>

class QSqlError;

namespace ductus {

/// Unlike other errors, this one is an answer when a project is verified.
class DamagedProject : public Error {
public:
    using Error::Error;
};

/// One SQLite connection. Every fault becomes an Error that says what the analyst can do about it.
/// Any thread may use it, one at a time, inside a Transaction.
class Database {
public:
    /// In memory if `file` is empty. Otherwise the file must exist.
    explicit Database(const QString& file = {}, bool readOnly = false);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const QString& file() const { return file_; }
    [[nodiscard]] bool readOnly() const { return readOnly_; }

    void run(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row; null if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});

    [[noreturn]] void refuseDamaged(const QString& detail) const;
    [[noreturn]] void refuseForeign() const;

private:
    friend class Statement;
    friend class Transaction;
    [[noreturn]] void refuseFault(const QSqlError& fault) const;
    void close();

    QString file_;
    bool readOnly_;
    QSqlDatabase connection_;
};

/// A prepared statement, which may be run again with other values.
class Statement {
public:
    Statement(Database& database, const QString& sql);

    Statement& run(const QVariantList& values = {});
    /// Moves to the next row. A fault on the way throws, and is never taken for the end.
    bool next();

    [[nodiscard]] QVariant value(int column) const { return query_.value(column); }
    [[nodiscard]] QString text(int column) const { return value(column).toString(); }
    [[nodiscard]] QByteArray bytes(int column) const { return value(column).toByteArray(); }
    [[nodiscard]] std::int64_t number(int column) const { return value(column).toLongLong(); }

private:
    Database& database_;
    QSqlQuery query_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Mode : std::uint8_t { Read, Write };
    Transaction(Database& database, Mode mode);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    void release();
    Database& database_;
    bool open_ = false;
};

/// QVariant has no constructor for std::int64_t where that is a long.
inline QVariant sqlNumber(std::int64_t number) {
    return static_cast<qlonglong>(number);
}

} // namespace ductus
