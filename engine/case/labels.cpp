#include "labels.h"

#include "case_text.h"
#include "safe_text.h"

namespace ductus {

QString tidyName(const QString& name) {
    // SQLite would take either of these, at the start of a text, for a byte order mark.
    return name.normalized(QString::NormalizationForm_C)
        .remove(QChar::ByteOrderMark)
        .remove(QChar::ByteOrderSwapped)
        .simplified();
}

Label labelOfAuthor(const QString& author, const QString& submission) {
    const QString name = tidyName(author);
    return {name.isEmpty() ? Role::Questioned : Role::Known, name, submission};
}

Label checkedLabel(const Label& label, const QString& path) {
    if (label.role != Role::Known)
        return {label.role, {}, label.submission};
    Label known = labelOfAuthor(label.author, label.submission);
    if (known.role != Role::Known)
        refuse(CaseText::tr("%1 is marked as known, so it needs an author.").arg(visibleText(path)));
    return known;
}

} // namespace ductus
