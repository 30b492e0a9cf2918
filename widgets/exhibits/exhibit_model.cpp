#include "exhibit_model.h"

#include "drop_zone.h"
#include "number_words.h"
#include "parts.h"
#include "plot_colours.h"
#include "safe_text.h"

#include <QApplication>
#include <QMimeData>

namespace ductus {
namespace {

constexpr std::size_t firstAuthorNode = 5;
constexpr auto exhibitsType = "application/x-ductus-exhibits";

/// Exhibit numbers mean nothing to another window, so they travel as an object and not as bytes.
class DraggedExhibits final : public QMimeData {
public:
    DraggedExhibits(const ExhibitModel* from, std::vector<ExhibitId> dragged)
        : model(from), exhibits(std::move(dragged)) {
        setData(exhibitsType, {});
    }
    const ExhibitModel* model;
    std::vector<ExhibitId> exhibits;
};

/// The path without the folders that the tree shows already.
QString shortName(const Exhibit& exhibit) {
    if (!exhibit.analysed())
        return exhibit.path;
    const QString folder =
        (exhibit.label.role == Role::Known ? exhibit.label.author : roleName(exhibit.label.role)) + u'/';
    const qsizetype start = (u'/' + exhibit.path).indexOf(u'/' + folder, 0, Qt::CaseInsensitive);
    return start < 0 ? exhibit.path : exhibit.path.sliced(start + folder.size());
}

} // namespace

void ExhibitModel::setEvidence(EvidencePtr evidence, const QString& filter) {
    beginResetModel();
    evidence_ = std::move(evidence);
    const QStringList& authors = evidence_->authors();
    nodes_.assign(firstAuthorNode, {});
    nodeOfExhibit_.clear();
    QHash<QString, std::size_t> nodeOfAuthor;
    for (const QString& author : authors) {
        nodeOfAuthor[author] = nodes_.size();
        nodes_.push_back({.parent = Known});
    }
    for (const Exhibit& exhibit : evidence_->exhibits()) {
        if (!exhibit.path.contains(filter, Qt::CaseInsensitive) &&
            !exhibit.label.author.contains(filter, Qt::CaseInsensitive))
            continue;
        std::size_t parent = exhibit.label.role == Role::Base ? Base : Questioned;
        if (!exhibit.analysed())
            parent = Aside;
        else if (exhibit.label.role == Role::Known)
            parent = nodeOfAuthor.value(exhibit.label.author, Known);
        nodeOfExhibit_[exhibit.id] = nodes_.size();
        nodes_.push_back({.parent = parent, .exhibit = &exhibit, .files = 1});
        attach(nodes_.size() - 1);
    }
    for (std::size_t node = firstAuthorNode; std::cmp_less(node - firstAuthorNode, authors.size()); ++node)
        if (nodes_[node].files > 0)
            attach(node);
    // The empty headings stay, as places to drop files on.
    for (const Fixed heading : {Questioned, Known, Base, Aside})
        if (nodes_[heading].files > 0 || (heading != Aside && filter.isEmpty()))
            attach(heading);
    endResetModel();
}

void ExhibitModel::attach(std::size_t node) {
    Node& parent = nodes_[nodes_[node].parent];
    nodes_[node].row = static_cast<int>(parent.children.size());
    parent.children.push_back(node);
    parent.files += nodes_[node].files;
}

std::vector<ExhibitId> ExhibitModel::exhibitsAt(const QModelIndexList& places) const {
    std::vector<std::size_t> waiting;
    for (const QModelIndex& place : places)
        if (place.column() == 0)
            waiting.push_back(place.internalId());
    std::vector<ExhibitId> exhibits;
    while (!waiting.empty()) {
        const Node& node = nodes_[waiting.back()];
        waiting.pop_back();
        waiting.insert(waiting.end(), node.children.begin(), node.children.end());
        if (node.exhibit)
            exhibits.push_back(node.exhibit->id);
    }
    std::ranges::sort(exhibits);
    exhibits.erase(std::ranges::unique(exhibits).begin(), exhibits.end());
    return exhibits;
}

bool ExhibitModel::isFile(const QModelIndex& place) const {
    return nodes_[place.internalId()].exhibit != nullptr;
}

QString ExhibitModel::authorAt(const QModelIndex& place) const {
    return evidence_->authors().value(static_cast<qsizetype>(place.internalId()) -
                                      qsizetype{firstAuthorNode});
}

std::optional<Label> ExhibitModel::labelAt(const QModelIndex& place) const {
    const QModelIndex holder = isFile(place) ? place.parent() : place;
    switch (holder.internalId()) {
    case Root:
    case Aside:
        return std::nullopt;
    case Questioned:
        return Label{Role::Questioned};
    case Base:
        return Label{Role::Base};
    default:
        return Label{Role::Known, authorAt(holder)};
    }
}

QModelIndex ExhibitModel::placeOfNode(std::size_t node) const {
    return nodes_[node].row < 0 ? QModelIndex() : createIndex(nodes_[node].row, 0, node);
}

QModelIndex ExhibitModel::placeOf(ExhibitId exhibit) const {
    const auto found = nodeOfExhibit_.find(exhibit);
    return found == nodeOfExhibit_.end() ? QModelIndex() : placeOfNode(found->second);
}

QModelIndex ExhibitModel::placeOf(const QString& author) const {
    const qsizetype number = evidence_->authors().indexOf(author);
    return number < 0 ? QModelIndex() : placeOfNode(firstAuthorNode + static_cast<std::size_t>(number));
}

QModelIndex ExhibitModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, nodes_[parent.internalId()].children[static_cast<std::size_t>(row)]);
}

QModelIndex ExhibitModel::parent(const QModelIndex& child) const {
    return placeOfNode(nodes_[child.internalId()].parent);
}

int ExhibitModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodes_[parent.internalId()].children.size());
}

QString ExhibitModel::nameAt(const QModelIndex& place) const {
    if (const Exhibit* exhibit = nodes_[place.internalId()].exhibit)
        return visibleText(shortName(*exhibit));
    switch (place.internalId()) {
    case Questioned:
        return tr("Questioned");
    case Known:
        return tr("Known");
    case Base:
        return tr("Base code");
    case Aside:
        return tr("Set aside");
    default:
        return visibleText(authorAt(place));
    }
}

QIcon ExhibitModel::iconAt(const QModelIndex& place) const {
    const Node& node = nodes_[place.internalId()];
    if (node.parent == Aside)
        return themedIcon("warning", Tone::Caution);
    if (node.exhibit)
        return themedIcon(node.parent == Questioned ? "questioned" : "file");
    return node.parent == Known ? authorIcon(place.internalId() - firstAuthorNode, QApplication::palette())
                                : QIcon();
}

QVariant ExhibitModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Node& node = nodes_[index.internalId()];
    if (index.column() == 1) {
        if (role == Qt::ForegroundRole)
            return QApplication::palette().placeholderText();
        if (role == Qt::TextAlignmentRole)
            return (Qt::AlignRight | Qt::AlignVCenter).toInt();
        return role == Qt::DisplayRole && !node.exhibit ? countText(node.files) : QVariant();
    }
    if (role == Qt::DisplayRole)
        return nameAt(index);
    if (role == Qt::DecorationRole && node.parent != Root)
        return iconAt(index);
    if (role == Qt::ToolTipRole && node.exhibit)
        return plainToolTip(
            (visibleText(node.exhibit->path) + u'\n' + setAsideReason(*node.exhibit)).trimmed());
    if (role == Qt::FontRole && node.parent == Root) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return bold;
    }
    return {};
}

Qt::ItemFlags ExhibitModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled;
    return flags.setFlag(Qt::ItemIsDragEnabled, nodes_[index.internalId()].parent != Root)
        .setFlag(Qt::ItemNeverHasChildren, isFile(index));
}

QStringList ExhibitModel::mimeTypes() const {
    return {exhibitsType, "text/uri-list"};
}

QMimeData* ExhibitModel::mimeData(const QModelIndexList& indexes) const {
    return new DraggedExhibits(this, exhibitsAt(indexes));
}

bool ExhibitModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) {
    const std::optional<Label> label = labelAt(parent);
    const auto* dragged = dynamic_cast<const DraggedExhibits*>(data);
    if (dragged && dragged->model == this && label)
        emit exhibitsDropped(dragged->exhibits, *label);
    else if (const QStringList paths = localPaths(data); !paths.isEmpty())
        emit filesDropped(paths, label && label->role == Role::Known && label->author.isEmpty() ? std::nullopt
                                                                                                : label);
    else
        return false;
    return true;
}

} // namespace ductus
