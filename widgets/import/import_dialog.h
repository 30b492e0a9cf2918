#pragma once

#include "import_plan.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QLabel;

namespace ductus {

class Banner;
class Table;

/// Shows who gets which files, and lets the analyst correct it before anything enters the case.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ductus::ImportDialog)

public:
    /// `authors` are those whom the case knows already.
    ImportDialog(ImportPlan plan, QStringList authors, QWidget* parent);
    [[nodiscard]] ImportPlan takePlan() { return std::move(plan_); }

private:
    void changeLayout();
    void showPlan();
    void relabel(const std::vector<std::size_t>& items, Role role, const QString& author = {});
    void assign();
    /// The selected items, or all if none is selected.
    [[nodiscard]] std::vector<std::size_t> chosenItems() const;

    ImportPlan plan_;
    QStringList authors_;
    QComboBox* layout_;
    QLabel* counts_;
    Banner* warnings_;
    Table* files_;
};

} // namespace ductus
