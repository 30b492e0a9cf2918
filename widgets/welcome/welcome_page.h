#pragma once

#include <QWidget>

class QListWidget;

namespace ductus {

/// The projects last opened, the latest first.
QStringList recentCases();
void rememberCase(const QString& projectFile);
void forgetRecentCases();

/// What the window shows while no case is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();
    void listRecentCases();

signals:
    void pathsChosen(const QStringList& paths);
    void filesWanted();
    void folderWanted();
    void projectWanted();
    void sampleWanted();
    void guideWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { listRecentCases(); }

private:
    QListWidget* recent_;
    QWidget* noRecent_;
};

} // namespace ductus
