#pragma once

#include <QCoreApplication>
#include <QStatusBar>

namespace ductus {

class Workspace;

/// Shows the running job with a button that cancels it, and whether the case is saved.
class StatusLine : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(ductus::StatusLine)

public:
    explicit StatusLine(Workspace& workspace);
};

} // namespace ductus
