#pragma once

#include "import_plan.h"

#include <QObject>

#include <functional>

class QWidget;

namespace ductus {

class Job;
class Workspace;

/// Opens, extends, saves and closes cases, and asks the analyst whatever that takes.
class CaseFiles : public QObject {
    Q_OBJECT

public:
    CaseFiles(Workspace& workspace, QWidget& window);

    /// Does what was most likely meant: opens a project, compares loose files, or imports.
    void open(const QStringList& paths);
    void import(const QStringList& paths, const std::optional<Label>& label);
    void openSample();
    void chooseProject();
    void chooseFiles();
    void chooseFolder(bool asNewCase);
    void create();
    void saveAs(std::function<void()> saved = {});
    /// Goes on once the open case may be left, which for unsaved work is when the analyst says so.
    void leave(const std::function<void()>& then);

    enum class Export : std::uint8_t { Attributions, Audit, Linking, Json };
    void exportFindings(Export what);

signals:
    void looseFiles(const QStringList& paths);

private:
    void scan(const QStringList& paths, const ImportOptions& options, std::function<void(ImportPlan)> then);
    void preview(ImportPlan plan, bool asNewCase);
    void startCase(ImportPlan plan);

    Workspace& workspace_;
    QWidget& window_;
    Job* scanning_;
};

} // namespace ductus
