#pragma once

#include "database.h"
#include "progress.h"

#include <array>

namespace ductus {

inline constexpr int projectFormatVersion = 1;
/// "DUCT", at byte 68 of the file.
inline constexpr int projectApplicationId = 0x44554354;

/// The tables whose whole content each audit entry vouches for.
enum class SealedTable : std::uint8_t { Counters, Details, Exhibits, Notes, Results };
inline constexpr std::array sealedTables{SealedTable::Counters, SealedTable::Details, SealedTable::Exhibits,
                                         SealedTable::Notes, SealedTable::Results};

/// The digest of each sealed table. They are kept, so that a change hashes only the tables it touched.
class Seal {
public:
    void update(Database& database, SealedTable table, const Progress& progress);
    [[nodiscard]] QString hash() const;

private:
    std::array<QString, sealedTables.size()> digests_;
};

/// Makes the tables, in place of any that are there.
void createSchema(Database& database);
/// Throws Error for a foreign or newer file, and for any table, view or trigger that Ductus didn't make.
/// Returns whether the triggers that keep the log append-only are all there.
bool checkSchema(Database& database);
void copyTables(Database& from, Database& to, Progress& progress);

/// Takes `count` numbers from the counter "exhibit", "note" or "entry", and returns the first.
std::int64_t takeNumbers(Database& database, const QString& counter, std::int64_t count = 1);
std::int64_t lastNumber(Database& database, const QString& counter);

} // namespace ductus
