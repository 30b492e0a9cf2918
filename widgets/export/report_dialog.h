#pragma once

#include "report.h"
#include "results.h"

#include <QBuffer>
#include <QDialog>
#include <QTimer>

class QLabel;
class QPdfDocument;
class QPushButton;

namespace ductus {

class Job;
class ReportForm;
class Workspace;

/// The report's choices beside its pages. What is saved is the very PDF that is on show.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Workspace& workspace, QWidget* parent);
    ~ReportDialog() override;

    /// Analyses the case first if its findings are missing or stale. `comparison` is set out alone.
    void reportOnCase(const QString& author = {}, std::optional<Comparison> comparison = {});
    /// For files that belong to no case.
    void reportOnFiles(EvidencePtr evidence, FindingsPtr findings);

    [[nodiscard]] bool ready() const;
    void saveTo(const QString& path);

private:
    void prepareCase();
    void useSource(ReportSource source);
    void invalidate();
    void render();
    void showPdf(const QByteArray& pdf);
    void editDetails();
    void saveKey();

    Workspace& workspace_;
    Job* job_;
    ReportForm* form_;
    QLabel* status_;
    QPushButton* save_;
    QPushButton* key_;
    QBuffer pdf_;
    QPdfDocument* document_;
    QTimer settling_;
    ReportSource source_;
    QString author_;
    std::optional<Comparison> comparison_;
};

} // namespace ductus
