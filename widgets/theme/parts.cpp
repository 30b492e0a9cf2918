#include "parts.h"

#include <QFormLayout>
#include <QMessageBox>
#include <QPainter>
#include <QSplitter>
#include <QToolButton>

namespace ductus {
namespace {

QBoxLayout* lineUp(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setWordWrap(true);
    result->setText(text);
    return result;
}

QLabel* heading(const QString& text, double scale) {
    QLabel* result = plainLabel(text);
    QFont font = result->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    result->setFont(font);
    return result;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* result = plainLabel(text);
    result->setForegroundRole(QPalette::PlaceholderText);
    return result;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QPushButton* pushButton(const QString& text, std::function<void()> clicked) {
    auto* result = new QPushButton(text);
    result->setAutoDefault(false);
    QObject::connect(result, &QPushButton::clicked, result, std::move(clicked));
    return result;
}

QToolButton* toolButton(const QString& iconName, const QString& text, std::function<void()> clicked) {
    auto* result = new QToolButton;
    result->setIcon(themedIcon(iconName));
    result->setText(text);
    result->setToolTip(text);
    result->setAutoRaise(true);
    QObject::connect(result, &QToolButton::clicked, result, std::move(clicked));
    return result;
}

QBoxLayout* hbox(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineUp(QBoxLayout::LeftToRight, widgets, spacing);
}

QBoxLayout* vbox(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineUp(QBoxLayout::TopToBottom, widgets, spacing);
}

QWidget* boxed(QBoxLayout* layout, int margin) {
    auto* result = new QWidget;
    layout->setContentsMargins(margin, margin, margin, margin);
    result->setLayout(layout);
    return result;
}

QSplitter* splitter(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare,
                    int secondShare) {
    auto* result = new QSplitter(orientation);
    result->setChildrenCollapsible(false);
    result->setHandleWidth(8);
    result->addWidget(first);
    result->addWidget(second);
    // Sizes far above any screen are scaled down in proportion.
    result->setSizes({firstShare * 1000, secondShare * 1000});
    return result;
}

QLabel* addField(QFormLayout& form, const QString& name, QWidget* field, const QString& explanation) {
    QLabel* explained = mutedLabel(explanation);
    explained->setContentsMargins(0, 0, 0, 6);
    field->setAccessibleDescription(explanation);
    form.setVerticalSpacing(3);
    form.addRow(name, field);
    form.addRow(QString(), explained);
    return explained;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

Card::Card(QBoxLayout* layout, Tone tone) : tone_(tone) {
    layout->setContentsMargins(14, 9, 14, 9);
    setLayout(layout);
}

void Card::setTone(Tone tone) {
    tone_ = tone;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(area, 6, 6);
    if (tone_ == Tone::Neutral)
        return;
    painter.setPen(toneWash(tone_, 2));
    painter.setBrush(toneWash(tone_, 0.35));
    painter.drawRoundedRect(area, 6, 6);
}

Banner::Banner()
    : Card(hbox({})), text_(plainLabel()),
      button_(pushButton({}, [this] { QMetaObject::invokeMethod(this, action_, Qt::QueuedConnection); })) {
    text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    layout()->setContentsMargins(14, 5, 6, 5);
    layout()->addWidget(text_);
    layout()->addWidget(button_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& actionText, std::function<void()> action) {
    setTone(tone);
    text_->setText(text);
    button_->setText(actionText);
    button_->setVisible(!actionText.isEmpty());
    action_ = std::move(action);
    setVisible(!text.isEmpty());
}

EmptyView::EmptyView(const QString& iconName)
    : title_(heading()), advice_(mutedLabel()),
      button_(pushButton({}, [this] { QMetaObject::invokeMethod(this, action_, Qt::QueuedConnection); })) {
    title_->setAlignment(Qt::AlignCenter);
    advice_->setAlignment(Qt::AlignCenter);
    QWidget* middle =
        boxed(vbox({nullptr, boxed(hbox({nullptr, new Emblem(themedIcon(iconName), 48), nullptr})), title_,
                    advice_, boxed(hbox({nullptr, button_, nullptr})), nullptr},
                   10));
    middle->setMaximumWidth(480);
    QBoxLayout* centred = hbox({nullptr, middle, nullptr});
    centred->setStretch(1, 100);
    setLayout(centred);
    button_->hide();
}

void EmptyView::say(const QString& title, const QString& advice, const QString& actionText,
                    std::function<void()> action) {
    title_->setText(title);
    advice_->setText(advice);
    button_->setText(actionText);
    button_->setVisible(!actionText.isEmpty());
    action_ = std::move(action);
}

Emblem::Emblem(QIcon icon, int size) : icon_(std::move(icon)) {
    setFixedSize(size, size);
}

void Emblem::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

} // namespace ductus
