#pragma once

#include "collection.h"

#include <QStringList>

#include <map>

namespace ductus {

/// Reads sets laid out as SET/AUTHOR/FILE. Authors of one name in several sets are one author. Each set is
/// one collection, in which files of one name solve one task.
class SetReader {
public:
    explicit SetReader(bool stripped) : stripped_(stripped) {}

    /// Lists the files that it sets aside on standard error.
    Collection readSets(const QStringList& sets);

    /// Moves half of the authors, chosen by their names, into a collection of their own.
    [[nodiscard]] Collection splitInHalf(Collection& collection) const;

    /// Throws Error if an author is in both, since validation would then flatter the model.
    void requireApart(const Collection& training, const Collection& validation) const;

private:
    using FilesByAuthor = std::map<QString, std::vector<LabelledSource>>;
    void readSet(const QString& set, std::uint32_t collection, FilesByAuthor& files) const;

    bool stripped_;
    QStringList names_;
};

} // namespace ductus
