#pragma once

#include "evidence.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace ductus {

/// The exhibits as a tree: questioned, known by author, base code, and those set aside.
class ExhibitModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Shows the exhibits whose path or author holds `filter`.
    void setEvidence(EvidencePtr evidence, const QString& filter);

    [[nodiscard]] const QStringList& authors() const { return evidence_->authors(); }
    [[nodiscard]] std::size_t shownFiles() const { return nodes_[Root].files; }
    /// All the files at or under these places, each once.
    [[nodiscard]] std::vector<ExhibitId> exhibitsAt(const QModelIndexList& places) const;
    [[nodiscard]] bool isFile(const QModelIndex& place) const;
    /// Empty unless the place is an author's own row.
    [[nodiscard]] QString authorAt(const QModelIndex& place) const;
    /// What a file dropped here becomes. On the heading of the known files, the author is still to be named.
    [[nodiscard]] std::optional<Label> labelAt(const QModelIndex& place) const;
    [[nodiscard]] QModelIndex placeOf(ExhibitId exhibit) const;
    [[nodiscard]] QModelIndex placeOf(const QString& author) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void exhibitsDropped(const std::vector<ductus::ExhibitId>& exhibits, const ductus::Label& label);
    void filesDropped(const QStringList& paths, const std::optional<ductus::Label>& label);

private:
    /// The first nodes, in this order.
    enum Fixed : std::uint8_t { Root, Questioned, Known, Base, Aside };

    struct Node {
        std::size_t parent = Root;
        /// Below zero while the node is not shown.
        int row = -1;
        const Exhibit* exhibit = nullptr;
        std::size_t files = 0;
        std::vector<std::size_t> children;
    };

    void attach(std::size_t node);
    [[nodiscard]] QModelIndex placeOfNode(std::size_t node) const;
    [[nodiscard]] QString nameAt(const QModelIndex& place) const;
    [[nodiscard]] QIcon iconAt(const QModelIndex& place) const;

    EvidencePtr evidence_ = std::make_shared<const Evidence>();
    /// The fixed nodes, then one for each of Evidence::authors(), then the files.
    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::unordered_map<ExhibitId, std::size_t> nodeOfExhibit_;
};

} // namespace ductus
