#pragma once

#include "case_records.h"
#include "view.h"

class QLabel;

namespace ductus {

class Banner;
class Job;
class Table;

/// The audit log, and the check that neither it nor the exhibits have been changed.
class CustodyView : public View {
    Q_DECLARE_TR_FUNCTIONS(ductus::CustodyView)

public:
    explicit CustodyView(Workspace& workspace);
    void verify();

private:
    void refresh() override;
    void showLog(std::vector<AuditEntry> entries);
    void showVerification(const Verification& verification);

    Job* reading_;
    Job* verifying_;
    QLabel* file_;
    QLabel* lastHash_;
    Banner* result_;
    Table* log_;
};

} // namespace ductus
