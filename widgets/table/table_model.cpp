#include "table_model.h"

#include "finding_words.h"
#include "number_words.h"
#include "parts.h"

#include <algorithm>
#include <cmath>

namespace ductus {

Cell countCell(std::size_t count) {
    return {.text = countText(count), .number = static_cast<double>(count)};
}

Cell ratioCell(double log10Lr) {
    constexpr double strongest = 4;
    return {.text = ratioText(log10Lr), .number = log10Lr, .bar = std::clamp(log10Lr / strongest, -1.0, 1.0)};
}

Cell weightCell(const Weight& weight) {
    Cell cell = weight.log10Lr ? ratioCell(*weight.log10Lr) : Cell{.text = ratioText(weight), .number = 0};
    cell.tip = weightTitle(weight);
    return cell;
}

TableModel::TableModel(QStringList headers, QObject* parent)
    : QAbstractTableModel(parent), headers_(std::move(headers)) {}

void TableModel::setRecords(std::size_t count, Cells cells) {
    beginResetModel();
    count_ = count;
    cells_ = std::move(cells);
    arrange();
    endResetModel();
}

void TableModel::setFilter(const QString& text) {
    filter_ = text.trimmed();
    setRecords(count_, cells_);
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    order_ = order;
    setRecords(count_, cells_);
}

void TableModel::arrange() {
    const auto holdsFilter = [this](std::size_t record, int column) {
        return column < columnCount() && cells_(record, column).text.contains(filter_, Qt::CaseInsensitive);
    };
    shown_.clear();
    for (std::size_t record = 0; record < count_; ++record)
        if (filter_.isEmpty() || holdsFilter(record, 0) || holdsFilter(record, 1))
            shown_.push_back(record);
    if (sortColumn_ < 0)
        return;

    std::vector<std::pair<std::optional<double>, QString>> keys(count_);
    for (const std::size_t record : shown_) {
        const Cell cell = cells_(record, sortColumn_);
        keys[record] = {cell.number, cell.number ? QString() : cell.text.toCaseFolded()};
    }
    std::ranges::stable_sort(shown_, [&](std::size_t left, std::size_t right) {
        return order_ == Qt::AscendingOrder ? keys[left] < keys[right] : keys[right] < keys[left];
    });
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headers_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto cell = [&] { return cells_(recordAt(index.row()), index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return cell().text;
    case Qt::ToolTipRole: {
        const Cell found = cell();
        return plainToolTip(found.tip.isEmpty() ? found.text : found.tip);
    }
    case Qt::DecorationRole: {
        const QIcon found = cell().icon;
        return found.isNull() ? QVariant() : QVariant(found);
    }
    case Qt::ForegroundRole: {
        const Tone tone = cell().tone;
        return tone == Tone::Neutral ? QVariant() : QVariant(toneColour(tone));
    }
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (cell().number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case barRole:
        return cell().bar;
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headers_.value(section) : QVariant();
}

} // namespace ductus
