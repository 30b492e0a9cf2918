#pragma once

#include "theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <initializer_list>

class QFormLayout;
class QSplitter;
class QToolButton;

/// The small pieces that all views are made of. No label here ever reads its text as markup.
namespace ductus {

QLabel* plainLabel(const QString& text = {});
QLabel* heading(const QString& text = {}, double scale = 1.2);
QLabel* mutedLabel(const QString& text = {});
QString plainToolTip(const QString& text);

QPushButton* pushButton(const QString& text, std::function<void()> clicked);
QToolButton* toolButton(const QString& iconName, const QString& text, std::function<void()> clicked);

/// A null widget is a stretch.
QBoxLayout* hbox(std::initializer_list<QWidget*> widgets, int spacing = 8);
QBoxLayout* vbox(std::initializer_list<QWidget*> widgets, int spacing = 8);
QWidget* boxed(QBoxLayout* layout, int margin = 0);
QSplitter* splitter(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare,
                    int secondShare);

/// Adds a field with an explanation under it, and returns the explanation.
QLabel* addField(QFormLayout& form, const QString& name, QWidget* field, const QString& explanation);

void showError(QWidget* parent, const QString& title, const QString& message);

/// A rounded panel, washed in a tone unless that is neutral.
class Card : public QWidget {
public:
    explicit Card(QBoxLayout* layout, Tone tone = Tone::Neutral);
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
};

/// A line across a view that says something is amiss, with a button that puts it right.
class Banner : public Card {
public:
    Banner();
    void say(Tone tone, const QString& text, const QString& actionText = {},
             std::function<void()> action = {});

private:
    QLabel* text_;
    QPushButton* button_;
    std::function<void()> action_;
};

/// Stands in for a view that has nothing to show, and says what to do next.
class EmptyView : public QWidget {
public:
    explicit EmptyView(const QString& iconName);
    void say(const QString& title, const QString& advice, const QString& actionText = {},
             std::function<void()> action = {});

private:
    QLabel* title_;
    QLabel* advice_;
    QPushButton* button_;
    std::function<void()> action_;
};

/// An icon as a widget, which follows the theme.
class Emblem : public QWidget {
public:
    Emblem(QIcon icon, int size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

} // namespace ductus
