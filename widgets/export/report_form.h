#pragma once

#include "report.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace ductus {

/// The choices that shape a report.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    ReportForm();

    /// Ticks `only` if it is given, and otherwise the findings that matter most.
    void setFindings(std::shared_ptr<const CaseFindings> findings, const QString& author,
                     std::optional<ReportItem> only);
    void setEarlierReports(std::vector<AuditEntry> reports);
    [[nodiscard]] ReportOptions options() const;

signals:
    void changed();

private:
    void listItems(std::optional<ReportItem> only = {});
    void tickAll(bool ticked);

    QComboBox* subject_;
    QListWidget* list_;
    QCheckBox* pseudonymise_;
    QComboBox* paper_;
    QComboBox* replaces_;
    QLineEdit* reason_;
    std::shared_ptr<const CaseFindings> findings_;
    std::vector<ReportItem> items_;
    std::vector<AuditEntry> earlier_;
};

} // namespace ductus
