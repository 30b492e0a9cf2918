#include "submission_names.h"

#include <QRegularExpression>

namespace ductus {

std::optional<SubmissionName> parseSubmissionName(const QString& name) {
    static const QRegularExpression moodle(QStringLiteral(R"(^(.+?)_(\d+)_assignsubmission_[a-z])"));
    static const QRegularExpression canvas(
        QStringLiteral(R"(^([^_]+)_(?:LATE_|late_)?(\d{3,})_(?:\d{3,}_.|text\.html$|link\.html$))"));
    if (name.count(u'_') < 2)
        return std::nullopt;
    if (const QRegularExpressionMatch match = moodle.match(name); match.hasMatch())
        return SubmissionName{Layout::Moodle, match.captured(1), match.captured(2)};
    if (const QRegularExpressionMatch match = canvas.match(name); match.hasMatch())
        return SubmissionName{Layout::Canvas, match.captured(1), match.captured(2)};
    return std::nullopt;
}

} // namespace ductus
