#pragma once

#include <QAbstractButton>

class QDropEvent;
class QMimeData;

namespace ductus {

/// The files and folders of a drag that lie on this computer.
QStringList localPaths(const QMimeData* mime);
/// Accepts a drag or drop if it holds such paths.
bool acceptFiles(QDropEvent& event);

/// A place to drop files on. As a button, it serves the mouse and the keyboard too.
class DropZone : public QAbstractButton {
    Q_OBJECT

public:
    DropZone(const QString& title, const QString& advice);
    void setAdvice(const QString& advice);
    [[nodiscard]] QSize sizeHint() const override { return {320, 170}; }

signals:
    void dropped(const QStringList& paths);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool dragging_ = false;
};

} // namespace ductus
