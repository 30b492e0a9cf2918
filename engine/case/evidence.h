#pragma once

#include "exhibit.h"

#include <vector>

namespace ductus {

/// Analysed exhibits that hold the same text, however it was encoded.
struct Duplicates {
    /// Two or more, in rising order.
    std::vector<ExhibitId> exhibits;
    bool acrossAuthors = false;
    bool knownAndQuestioned = false;
};

/// The exhibits of a case at one moment. It never changes, so any thread may read it.
class Evidence {
public:
    explicit Evidence(std::vector<Exhibit> exhibits = {});

    /// In order of id, those set aside included.
    [[nodiscard]] const std::vector<Exhibit>& exhibits() const { return exhibits_; }
    /// Null if there is no such exhibit.
    [[nodiscard]] const Exhibit* find(ExhibitId id) const;
    /// The authors of analysed known exhibits, sorted.
    [[nodiscard]] const QStringList& authors() const { return authors_; }
    [[nodiscard]] const std::vector<Duplicates>& duplicates() const { return duplicates_; }

    /// Changes with any exhibit or label. Results made under another fingerprint are stale.
    [[nodiscard]] const QString& fingerprint() const { return fingerprint_; }

private:
    std::vector<Exhibit> exhibits_;
    QStringList authors_;
    std::vector<Duplicates> duplicates_;
    QString fingerprint_;
};

using EvidencePtr = std::shared_ptr<const Evidence>;

} // namespace ductus
