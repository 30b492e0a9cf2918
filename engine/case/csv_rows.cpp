#include "csv_rows.h"

namespace ductus {

std::vector<CsvRow> csvRows(QStringView text, QChar separator) {
    std::vector<CsvRow> rows;
    CsvRow row{.line = 1};
    qsizetype line = 1;
    QString cell;
    bool quoted = false;
    bool blank = true;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const bool last = at == text.size();
        const QChar letter = last ? QChar(u'\n') : text[at];
        line += letter == u'\n' ? 1 : 0;
        if (quoted && letter == u'"' && text.sliced(at + 1).startsWith(u'"')) {
            cell += text[at++];
        } else if (letter == u'"' && (quoted || blank)) {
            quoted = !quoted;
            blank = false;
        } else if (!last && (quoted || (letter != separator && letter != u'\n'))) {
            cell += letter;
            blank = blank && letter.isSpace();
        } else {
            row.cells.append(std::exchange(cell, {}).trimmed());
            blank = true;
            if (letter != u'\n')
                continue;
            while (!row.cells.isEmpty() && row.cells.back().isEmpty())
                row.cells.removeLast();
            if (!row.cells.isEmpty())
                rows.push_back(std::move(row));
            row = {.line = line};
        }
    }
    return rows;
}

} // namespace ductus
