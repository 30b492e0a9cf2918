#pragma once

#include "case_records.h"
#include "project_format.h"

namespace ductus {

/// Adds the entry that ends a change. `seal` is up to date but for the counters, which this advances.
void appendAudit(Database& database, AuditAction action, const QJsonObject& detail, Seal& seal);

std::vector<AuditEntry> readAuditLog(Database& database);

/// Follows the chain from its start, and holds its last entry against the tables as they are now.
void checkAuditLog(Database& database, const Seal& seal, Verification& verification);

} // namespace ductus
