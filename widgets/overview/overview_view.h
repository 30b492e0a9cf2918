#pragma once

#include "leads.h"
#include "view.h"

class QLabel;

namespace ductus {

class Banner;
class Table;

/// The case in plain words, and the findings to look at first.
class OverviewView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::OverviewView)

public:
    explicit OverviewView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void describeCase();
    void warnOfEvidence();
    void openLead(const Lead& lead);

    QLabel* title_;
    QLabel* counts_;
    QLabel* summary_;
    Banner* warnings_;
    Table* table_;
    std::shared_ptr<const std::vector<Lead>> leads_;
};

} // namespace ductus
