#pragma once

#include "view.h"

class QLabel;
class QPushButton;

namespace ductus {

class Table;
class VerdictCard;

/// The ghostwriting audit: for each author, which files do not fit the rest, and whom they fit.
class AuditView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::AuditView)

public:
    explicit AuditView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void showAuthor();
    void showFile();
    void shareSelection();
    void compareWith(bool ownAuthor);
    [[nodiscard]] const AuthorAudit* author() const;
    [[nodiscard]] const AuditedFile* file() const;

    Table* authors_;
    Table* files_;
    VerdictCard* verdict_;
    QPushButton* other_;
    QLabel* summary_;
    QWidget* detail_;
    std::shared_ptr<const Audit> audit_;
};

} // namespace ductus
