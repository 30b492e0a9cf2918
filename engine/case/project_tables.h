#pragma once

#include "case_records.h"
#include "database.h"
#include "progress.h"

#include <map>

namespace ductus {

/// Writes exhibits' records, new or changed.
class ExhibitWriter {
public:
    explicit ExhibitWriter(Database& database);
    /// Null bytes are not kept.
    void add(const Exhibit& exhibit, const QByteArray& bytes);
    void update(const Exhibit& exhibit);

private:
    Statement insert_;
    Statement insertBytes_;
    Statement update_;
};

/// Reads and decodes the exhibits, and checks each one's bytes against its hash.
std::vector<Exhibit> readExhibits(Database& database, Verification& verification, Progress& progress);
/// Nothing for an exhibit whose bytes were not kept.
std::optional<QByteArray> readContents(Database& database, ExhibitId exhibit);

QJsonObject detailsAsJson(const CaseDetails& details);
void writeDetails(Database& database, const CaseDetails& details);
CaseDetails readDetails(Database& database);

void writeNote(Database& database, const Note& note);
std::vector<Note> readNotes(Database& database);

using DescriptorRows = std::map<std::string, std::vector<float>>;
void writeDescriptors(Database& database, const DescriptorRows& descriptors);
/// Leaves out, and counts in `damaged`, those that fail their checksum.
DescriptorRows readDescriptors(Database& database, std::int64_t& damaged);

} // namespace ductus
