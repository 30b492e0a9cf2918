#pragma once

#include "exhibit.h"

#include <QObject>

#include <algorithm>
#include <vector>

namespace ductus {

/// The one selection that the tree, the plots and the tables share.
class Selection : public QObject {
    Q_OBJECT

public:
    /// `source` is the view that made the choice, and so has no need to follow it.
    void select(std::vector<ExhibitId> exhibits, const QObject* source = nullptr,
                const QString& author = {}) {
        std::ranges::sort(exhibits);
        exhibits_ = std::move(exhibits);
        author_ = author;
        emit changed(source);
    }

    /// In rising order.
    [[nodiscard]] const std::vector<ExhibitId>& exhibits() const { return exhibits_; }
    [[nodiscard]] bool contains(ExhibitId exhibit) const {
        return std::ranges::binary_search(exhibits_, exhibit);
    }
    /// Set when an author was chosen as a whole.
    [[nodiscard]] const QString& author() const { return author_; }

signals:
    void changed(const QObject* source);

private:
    std::vector<ExhibitId> exhibits_;
    QString author_;
};

/// A file against another file or, if `author` is set, against that author's known files.
struct Pairing {
    ExhibitId first = 0;
    ExhibitId second = 0;
    QString author;
};

/// What one view asks of the others. The main window connects each request to its answer.
class Requests : public QObject {
    Q_OBJECT

signals:
    /// A line below zero leaves the code at its start.
    void openExhibit(ductus::ExhibitId exhibit, int line = -1);
    void compare(const ductus::Pairing& pairing);
    /// These two show the selection.
    void showAttribution();
    void showLinking();
    void chooseEvidence();
    void import(const QStringList& paths, const std::optional<ductus::Label>& label);
    void reportOnAuthor(const QString& author);
};

} // namespace ductus
