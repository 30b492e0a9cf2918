#pragma once

#include "table_model.h"

#include <QTreeView>

class QLineEdit;

namespace ductus {

QLineEdit* filterBox(const QString& placeholder);

/// A sortable table over a TableModel. Its signals tell of what the user did, never of what the caller did.
class Table : public QTreeView {
    Q_OBJECT

public:
    struct Column {
        QString header;
        /// In digits. Columns of width zero share the room that is left.
        int width = 0;
    };

    /// `name` is what a screen reader says.
    Table(const QString& name, const std::vector<Column>& columns);

    void setRecords(std::size_t count, TableModel::Cells cells);
    /// A box that filters this table, for the caller to place.
    QLineEdit* makeFilter(const QString& placeholder);
    /// Shown while there are no rows.
    void setEmptyText(const QString& text) { emptyText_ = text; }

    /// Returns false, and changes nothing, if no row that is shown passes.
    bool selectWhere(const std::function<bool(std::size_t record)>& passes);
    /// Selects the first row unless something is selected.
    void selectSomething();
    [[nodiscard]] std::optional<std::size_t> currentRecord() const;
    [[nodiscard]] std::vector<std::size_t> selectedRecords() const;

signals:
    void chosen();
    /// By a double click or Enter.
    void opened(std::size_t record);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TableModel* model_;
    QString emptyText_;
    bool selecting_ = false;
};

} // namespace ductus
