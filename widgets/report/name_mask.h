#pragma once

#include <QHash>
#include <QString>

#include <functional>
#include <set>

namespace ductus {

/// Finds authors' names in text, whole or in part, in any letter case and with or without accents.
class NameMask {
public:
    NameMask() = default;
    /// `shown` gives what stands for each author; one who stands for themselves is left alone.
    NameMask(const QStringList& authors, const std::function<QString(const QString&)>& shown);

    [[nodiscard]] QString apply(const QString& text) const;

private:
    void add(const QString& folded, const QString& replacement);

    /// By folded name. A null replacement keeps the text.
    QHash<QString, QString> replacements_;
    std::set<qsizetype, std::greater<>> lengths_;
};

} // namespace ductus
