#pragma once

#include "main_window.h"
#include "pages.h"
#include "resources.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QMimeData>
#include <QTest>

/// Works the real window as an analyst would.
namespace ductus::driver {

/// Generous, for sanitizer builds on a busy machine.
inline constexpr int patience = 120'000;

inline QString sample(const QString& path = {}) {
    return QString::fromStdU16String((resourceFolder() / "sample-case").u16string()) + u'/' + path;
}

inline void drop(QWidget& target, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData mime;
    mime.setUrls(urls);
    const QPoint middle = target.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &mime, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent release(middle, Qt::CopyAction, &mime, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&target, &release);
}

/// The first widget of the type that is on screen.
template <typename Widget>
Widget* visible(const QWidget& parent, const QString& name = {}) {
    for (Widget* widget : parent.findChildren<Widget*>(name))
        if (widget->isVisible())
            return widget;
    return nullptr;
}

inline bool says(const QWidget& parent, const QString& words) {
    return std::ranges::any_of(parent.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

inline bool click(const QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    return false;
}

inline bool choose(const QWidget& window, const QString& text) {
    for (QAction* action : window.findChildren<QAction*>())
        if (action->isEnabled() && action->text().remove(u'&') == text) {
            action->trigger();
            return true;
        }
    return false;
}

/// Waits until no job is left and the pages have been drawn.
inline bool settle(MainWindow& window) {
    return QTest::qWaitFor(
        [&] {
            QCoreApplication::processEvents();
            return !window.workspace().runner().busy();
        },
        patience);
}

} // namespace ductus::driver
