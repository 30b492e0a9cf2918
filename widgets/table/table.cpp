#include "table.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ductus {
namespace {

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (const double bar = index.data(TableModel::barRole).toDouble(); bar != 0) {
            QRectF area = option.rect.adjusted(2, 3, 0, -3);
            area.setLeft(area.right() - area.width() * std::abs(bar));
            painter->fillRect(area, toneWash(bar > 0 ? Tone::Same : Tone::Different, 0.8));
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 10};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        // The end of a path says more than its start.
        if (option->text.contains(u'/') && option->text.count(u' ') < 3)
            option->textElideMode = Qt::ElideLeft;
    }
};

} // namespace

QLineEdit* filterBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setObjectName("filter");
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->setAcceptDrops(false);
    box->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    return box;
}

Table::Table(const QString& name, const std::vector<Column>& columns) {
    QStringList headers;
    for (const Column& column : columns)
        headers << column.header;
    model_ = new TableModel(headers, this);
    QTreeView::setModel(model_);
    setAccessibleName(name);
    setItemDelegate(new BarDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    header()->setStretchLastSection(false);
    header()->setSortIndicatorClearable(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (int section = 0; const Column& column : columns) {
        if (column.width == 0)
            header()->setSectionResizeMode(section, QHeaderView::Stretch);
        else
            setColumnWidth(section, std::max(column.width * fontMetrics().horizontalAdvance(u'0'),
                                             fontMetrics().horizontalAdvance(column.header) + 20));
        ++section;
    }
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit opened(model_->recordAt(index.row())); });
}

void Table::setRecords(std::size_t count, TableModel::Cells cells) {
    const QScopedValueRollback quiet(selecting_, true);
    model_->setRecords(count, std::move(cells));
}

QLineEdit* Table::makeFilter(const QString& placeholder) {
    QLineEdit* box = filterBox(placeholder);
    connect(box, &QLineEdit::textChanged, this, [this](const QString& text) {
        model_->setFilter(text);
        selectSomething();
        emit chosen();
    });
    return box;
}

bool Table::selectWhere(const std::function<bool(std::size_t)>& passes) {
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!passes(model_->recordAt(row)))
            continue;
        const int first = row;
        while (selectionMode() != SingleSelection && row + 1 < model_->rowCount() &&
               passes(model_->recordAt(row + 1)))
            ++row;
        rows.select(model_->index(first, 0), model_->index(row, model_->columnCount() - 1));
        if (selectionMode() == SingleSelection)
            break;
    }
    if (rows.isEmpty())
        return false;
    const QScopedValueRollback quiet(selecting_, true);
    selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    scrollTo(rows.first().topLeft());
    return true;
}

void Table::selectSomething() {
    if (!selectionModel()->hasSelection())
        selectWhere([this](std::size_t record) { return record == model_->recordAt(0); });
}

std::optional<std::size_t> Table::currentRecord() const {
    const QItemSelection rows = selectionModel()->selection();
    return rows.isEmpty() ? std::nullopt : std::optional(model_->recordAt(rows.first().top()));
}

std::vector<std::size_t> Table::selectedRecords() const {
    std::vector<std::size_t> records;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            records.push_back(model_->recordAt(row));
    return records;
}

void Table::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (!selecting_)
        emit chosen();
}

void Table::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     emptyText_);
}

} // namespace ductus
