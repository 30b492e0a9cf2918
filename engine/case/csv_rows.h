#pragma once

#include <QStringList>

#include <vector>

namespace ductus {

struct CsvRow {
    /// Where the row starts, counting from 1.
    qsizetype line = 0;
    /// Trimmed, and without the empty cells at the end.
    QStringList cells;
};

/// The rows of text with LF line ends, quoted as in RFC 4180. Empty rows are left out.
std::vector<CsvRow> csvRows(QStringView text, QChar separator);

} // namespace ductus
