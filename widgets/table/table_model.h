#pragma once

#include "theme.h"

#include <QAbstractTableModel>

#include <functional>
#include <optional>
#include <vector>

namespace ductus {

struct Weight;

struct Cell {
    QString text;
    Tone tone = Tone::Neutral;
    QIcon icon;
    /// Sorts the column in place of the text, and sets the cell to the right.
    std::optional<double> number;
    /// From -1 to 1: a bar behind the text.
    double bar = 0;
    /// Stands in for the text on hover.
    QString tip;
};

Cell countCell(std::size_t count);
Cell ratioCell(double log10Lr);
Cell weightCell(const Weight& weight);

/// Rows whose cells are worked out only when they are looked at, so a table of any length opens at once.
/// A "record" is a row's number in the caller's data, whatever the order and the filter.
class TableModel : public QAbstractTableModel {
public:
    using Cells = std::function<Cell(std::size_t record, int column)>;
    static constexpr int barRole = Qt::UserRole;

    explicit TableModel(QStringList headers, QObject* parent = nullptr);

    /// `cells` must own what it reads.
    void setRecords(std::size_t count, Cells cells);
    /// Keeps the rows that hold the text in one of their first two columns.
    void setFilter(const QString& text);
    [[nodiscard]] std::size_t recordAt(int row) const { return shown_.at(static_cast<std::size_t>(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 returns to the order of the records.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    QStringList headers_;
    std::size_t count_ = 0;
    Cells cells_;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<std::size_t> shown_;
};

} // namespace ductus
